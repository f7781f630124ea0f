#include "core/bowling/importing/gltf_reader.h"

#include "core/bowling/importing/assimp_reader.h"
#include "core/bowling/importing/gltf_primitive.h"
#include "core/text/tr.h"
#include <QJsonArray>
#include <QUrl>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace triptych::bowling {
namespace {

Vec3 vectorIn(const QJsonValue& list, double standard) {
    return {list[0].toDouble(standard), list[1].toDouble(standard), list[2].toDouble(standard)};
}

glm::dmat4 transformOf(const QJsonObject& node) {
    glm::dmat4 matrix(1);
    if (const QJsonArray numbers = node["matrix"].toArray(); numbers.size() == 16) {
        for (int index = 0; index < 16; ++index)
            matrix[index / 4][index % 4] = numbers[index].toDouble();
        return matrix;
    }
    const glm::dquat turn(node["rotation"][3].toDouble(1), vectorIn(node["rotation"], 0));
    return glm::translate(matrix, vectorIn(node["translation"], 0)) * glm::mat4_cast(glm::normalize(turn)) *
           glm::scale(matrix, vectorIn(node["scale"], 1));
}

/// Returns KHR_texture_transform as a matrix for (u, v, 1).
glm::dmat3 textureTransformOf(const QJsonValue& transform) {
    const Vec3 scale = vectorIn(transform["scale"], 1);
    const Vec3 offset = vectorIn(transform["offset"], 0);
    const double angle = transform["rotation"].toDouble();
    return {Vec3(std::cos(angle), -std::sin(angle), 0) * scale.x, Vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
            offset};
}

Texture::Wrap wrapOf(const QJsonValue& mode) {
    // These are OpenGL's numbers.
    constexpr int kClampToEdge = 33071;
    constexpr int kMirroredRepeat = 33648;
    if (mode.toInt() == kClampToEdge)
        return Texture::Wrap::Clamp;
    return mode.toInt() == kMirroredRepeat ? Texture::Wrap::Mirror : Texture::Wrap::Repeat;
}

class GltfReader {
public:
    GltfReader(GltfFile& file, ModelBuilder& builder) : m_file(file), m_builder(builder) {}

    Result<> read() {
        // These change where the faces are. Other extensions are for lights and surfaces, and can be passed over.
        for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression", "EXT_mesh_gpu_instancing"}) {
            const QString sentence =
                Tr::tr("It uses the extension %1, which is not read. Export it without that.").arg(QLatin1String(name));
            if (m_file.root()["extensionsRequired"].toArray().contains(name))
                return failure(sentence);
            if (m_file.root()["extensionsUsed"].toArray().contains(name) && QByteArrayView(name).endsWith("instancing"))
                m_builder.warn(sentence);
        }
        if (Result<> found = findPlacements(); !found)
            return found;
        for (const Placement& placement : m_placements) {
            m_builder.setTransform(placement.transform);
            if (Result<> added = addPrimitive(placement.primitive); !added)
                return added;
        }
        return {};
    }

private:
    struct Placement {
        QJsonObject primitive;
        glm::dmat4 transform;
    };

    /// A file with no scenes is taken as all its nodes that have no parent.
    QJsonArray rootNodes() const {
        const QJsonObject scene = m_file.item("scenes", m_file.root()["scene"].toInt(0));
        if (!scene.isEmpty())
            return scene["nodes"].toArray();
        const QJsonArray nodes = m_file.root()["nodes"].toArray();
        QSet<int> children;
        for (const auto& node : nodes) {
            for (const auto& child : node.toObject().value("children").toArray())
                children << child.toInt();
        }
        QJsonArray roots;
        for (int node = 0; node < nodes.size(); ++node) {
            if (!children.contains(node))
                roots << node;
        }
        return roots;
    }

    /// Finds each primitive's places before any is read, so that too large a model is refused at once.
    Result<> findPlacements() {
        std::vector<std::pair<int, glm::dmat4>> pending;
        const auto push = [&](const QJsonArray& nodes, const glm::dmat4& parent) {
            for (qsizetype index = nodes.size() - 1; index >= 0; --index)
                pending.emplace_back(nodes[index].toInt(-1), parent);
        };
        push(rootNodes(), glm::dmat4(1));
        const qsizetype count = m_file.root()["nodes"].toArray().size();
        for (QSet<int> seen; !pending.empty();) {
            const auto [index, parent] = pending.back();
            pending.pop_back();
            // A node has one parent at most, so one that is met twice is in a loop.
            if (index < 0 || index >= count || seen.contains(index))
                return failure(faultyGltfItem("nodes", index));
            seen << index;
            const QJsonObject node = m_file.item("nodes", index);
            const glm::dmat4 transform = parent * transformOf(node);
            const QJsonObject mesh = m_file.item("meshes", node["mesh"]);
            if (node.contains("mesh") && mesh.isEmpty())
                return failure(faultyGltfItem("meshes", node["mesh"]));
            for (const auto& primitive : mesh["primitives"].toArray()) {
                const int triangles = statedTriangles(m_file, primitive.toObject());
                m_triangles += triangles;
                if (Result<> room = m_builder.checkRoomFor(static_cast<double>(m_triangles)); !room)
                    return room;
                if (triangles > 0)
                    m_placements.push_back({primitive.toObject(), transform});
            }
            push(node["children"].toArray(), transform);
        }
        return {};
    }

    std::optional<Texture> textureOf(const QJsonValue& reference) {
        if (!reference.isObject())
            return std::nullopt;
        const QJsonObject entry = m_file.item("textures", reference["index"]);
        const QJsonObject image = m_file.item("images", entry["source"]);
        const QString uri = image["uri"].toString();
        const bool inside = uri.isEmpty() || uri.startsWith("data:");
        const QString name =
            inside ? QString("textures[%1]").arg(reference["index"].toInt()) : QUrl::fromPercentEncoding(uri.toUtf8());
        std::optional<Texture> texture = m_builder.texture(name, [&]() -> Result<QByteArray> {
            // A WebP or KTX image is named by an extension, and not here.
            if (image.isEmpty())
                return QByteArray();
            return uri.isEmpty()
                       ? m_file.view(image["bufferView"]).map([](QByteArrayView bytes) { return bytes.toByteArray(); })
                       : m_file.readUri(uri);
        });
        if (const QJsonObject sampler = m_file.item("samplers", entry["sampler"]); texture)
            texture->setWrap(wrapOf(sampler["wrapS"]), wrapOf(sampler["wrapT"]));
        return texture;
    }

    Result<> addPrimitive(const QJsonObject& primitive) {
        const QJsonObject entry = m_file.item("materials", primitive["material"]);
        const QJsonValue modern = entry["pbrMetallicRoughness"];
        const QJsonValue older = entry["extensions"]["KHR_materials_pbrSpecularGlossiness"];
        const QJsonValue reference = older.isObject() ? older["diffuseTexture"] : modern["baseColorTexture"];
        const Material material{vectorIn(older.isObject() ? older["diffuseFactor"] : modern["baseColorFactor"], 1),
                                textureOf(reference), true};
        const QJsonValue transform = reference["extensions"]["KHR_texture_transform"];
        const glm::dmat3 onTexture = textureTransformOf(transform);
        const int set = transform["texCoord"].toInt(reference["texCoord"].toInt());
        const Result<GltfPrimitive> read =
            GltfPrimitive::read(m_file, primitive, material.texture ? std::optional(set) : std::nullopt);
        if (!read)
            return failure(read.error());
        for (size_t first = 0; first < read->corners.size(); first += 3) {
            std::array<Corner, 3> corners;
            for (size_t at = first; Corner & corner : corners) {
                const auto vertex = static_cast<size_t>(read->corners[at++]);
                corner.point = read->points.at(vertex);
                if (read->colours.count() > 0)
                    corner.colour = read->colours.at(vertex);
                if (read->texturePlaces.count() > 0)
                    corner.texturePlace = Vec2(onTexture * Vec3(Vec2(read->texturePlaces.at(vertex)), 1));
            }
            if (Result<> added = m_builder.addPolygon(corners, material).and_then([this] {
                    return m_builder.advance(++m_done, m_triangles);
                });
                !added)
                return added;
        }
        return {};
    }

    GltfFile& m_file;
    ModelBuilder& m_builder;
    std::vector<Placement> m_placements;
    qsizetype m_triangles = 0;
    qsizetype m_done = 0;
};

} // namespace

Result<> readGltf(const QByteArray& bytes, ModelBuilder& builder) {
    return GltfFile::open(bytes, builder).and_then([&](GltfFile&& file) {
        // In glTF 1, which is another format, the top lists are objects.
        return file.root()["meshes"].isObject() ? readWithAssimp(bytes, builder) : GltfReader(file, builder).read();
    });
}

} // namespace triptych::bowling
