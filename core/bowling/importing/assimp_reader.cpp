#include "core/bowling/importing/assimp_reader.h"

#include "core/bowling/importing/model_numbers.h"
#include "core/text/tr.h"
#include <QFile>
#include <QXmlStreamReader>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace triptych::bowling {
namespace {

/// Assimp does not say where a file's XML is faulty or cut short.
std::optional<QString> faultInXml(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd())
        xml.readNext();
    if (!xml.hasError())
        return std::nullopt;
    const bool cutShort = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
    return Tr::tr("Line %1: %2")
        .arg(xml.lineNumber())
        .arg(cutShort ? Tr::tr("The file is cut short.") : xml.errorString());
}

Texture::Wrap wrapOfMapMode(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Clamp)
        return Texture::Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Texture::Wrap::Mirror : Texture::Wrap::Repeat;
}

Result<> addAssimpMesh(const aiScene& scene, const aiMesh& mesh, ModelBuilder& builder) {
    const aiMaterial& source = *scene.mMaterials[mesh.mMaterialIndex];
    aiColor4D diffuse(1);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
    Material material{{diffuse.r, diffuse.g, diffuse.b}};
    aiString path;
    unsigned set = 0;
    std::array<aiTextureMapMode, 3> modes{};
    if (source.GetTexture(aiTextureType_DIFFUSE, 0, &path, nullptr, &set, nullptr, nullptr, modes.data()) ==
        aiReturn_SUCCESS) {
        const QString name = QString::fromUtf8(path.C_Str());
        material.texture = builder.texture(name, [&]() -> Result<QByteArray> {
            // For an image inside the file, Assimp gives its bytes, and their number as the width.
            if (const aiTexture* inside = scene.GetEmbeddedTexture(path.C_Str()); inside && inside->mHeight == 0)
                return QByteArray(reinterpret_cast<const char*>(inside->pcData), inside->mWidth);
            return builder.readNamedFile(name);
        });
        if (material.texture)
            material.texture->setWrap(wrapOfMapMode(modes[0]), wrapOfMapMode(modes[1]));
    }
    set = mesh.HasTextureCoords(set) ? set : 0;
    std::vector<Corner> corners;
    for (const aiFace& polygon : std::span(mesh.mFaces, mesh.mNumFaces)) {
        corners.clear();
        for (const unsigned vertex : std::span(polygon.mIndices, polygon.mNumIndices)) {
            const aiVector3D& point = mesh.mVertices[vertex];
            Corner& corner = corners.emplace_back(Corner{{widened(point.x), widened(point.y), widened(point.z)}});
            if (const aiColor4D* colours = mesh.mColors[0])
                corner.colour = Vec3(colours[vertex].r, colours[vertex].g, colours[vertex].b);
            if (const aiVector3D* places = mesh.mTextureCoords[set])
                corner.texturePlace = Vec2(places[vertex].x, 1 - places[vertex].y);
        }
        if (Result<> added = builder.addPolygon(corners, material); !added)
            return added;
    }
    return {};
}

Result<> addAssimpNode(const aiScene& scene, const aiNode& node, const glm::dmat4& parent, ModelBuilder& builder) {
    glm::dmat4 own(1);
    for (int index = 0; index < 16; ++index)
        own[index % 4][index / 4] = widened(node.mTransformation[index / 4][index % 4]);
    const glm::dmat4 transform = parent * own;
    builder.setTransform(transform);
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
        if (Result<> added = addAssimpMesh(scene, *scene.mMeshes[mesh], builder); !added)
            return added;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        if (Result<> added = addAssimpNode(scene, *child, transform, builder); !added)
            return added;
    }
    return {};
}

} // namespace

Result<> readWithAssimp(const QByteArray& bytes, ModelBuilder& builder) {
    Assimp::Importer importer;
    // Assimp turns the file's up axis to Y, unless the user knows better.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, builder.options().up.has_value());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // Assimp takes names in UTF-8 on every system, and makes wide ones of them on Windows.
    const aiScene* scene = importer.ReadFile(builder.path().toStdString(), aiProcess_ValidateDataStructure);
    if (!scene) {
        const bool isXml = builder.path().endsWith(".dae", Qt::CaseInsensitive);
        return failure(
            (isXml ? faultInXml(bytes) : std::nullopt).value_or(QString::fromUtf8(importer.GetErrorString())));
    }
    return addAssimpNode(*scene, *scene->mRootNode, glm::dmat4(1), builder);
}

} // namespace triptych::bowling
