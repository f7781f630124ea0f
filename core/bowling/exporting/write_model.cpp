#include "core/bowling/exporting/write_model.h"

#include "core/bowling/exchange/srgb.h"
#include "core/text/tr.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <assimp/Exporter.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/version.h>
#include <unordered_map>

namespace triptych::bowling {
namespace {

aiVector3D exportedPoint(const Vec3& point, UpAxis up) {
    const glm::vec3 turned((up == UpAxis::Y ? Vec3(point.x, point.z, -point.y) : point) + 0.0);
    return {turned.x, turned.y, turned.z};
}

/// These formats give a vertex one colour, so corners at one place are one vertex only if their colours agree.
struct ExportedVertex {
    aiVector3D point;
    Colour colour{};

    bool operator==(const ExportedVertex&) const = default;
};

struct ExportedVertexHash {
    size_t operator()(const ExportedVertex& vertex) const {
        return qHashMulti(0, vertex.point.x, vertex.point.y, vertex.point.z, vertex.colour.r, vertex.colour.g,
                          vertex.colour.b);
    }
};

/// Assimp's types own these arrays, and free them with delete[].
void fillScene(aiScene& scene, const Faces& faces, UpAxis up, double scale, bool welded) {
    auto* mesh = new aiMesh;
    scene.mNumMeshes = scene.mNumMaterials = 1;
    scene.mMeshes = new aiMesh*[1]{mesh};
    scene.mMaterials = new aiMaterial*[1]{new aiMaterial};
    scene.mRootNode = new aiNode("mesh");
    scene.mRootNode->mNumMeshes = 1;
    scene.mRootNode->mMeshes = new unsigned[1]{0};

    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumFaces = static_cast<unsigned>(faces.size());
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    mesh->mVertices = new aiVector3D[3 * faces.size()];
    mesh->mColors[0] = new aiColor4D[3 * faces.size()];
    std::unordered_map<ExportedVertex, unsigned, ExportedVertexHash> numbers;
    for (unsigned index = 0; index < mesh->mNumFaces; ++index) {
        mesh->mFaces[index].mNumIndices = 3;
        mesh->mFaces[index].mIndices = new unsigned[3];
        for (unsigned corner = 0; corner < 3; ++corner) {
            const ExportedVertex vertex{exportedPoint(faces[index].points[corner] * scale, up),
                                        faces[index].colours[corner]};
            const unsigned number =
                welded ? numbers.try_emplace(vertex, mesh->mNumVertices).first->second : mesh->mNumVertices;
            mesh->mFaces[index].mIndices[corner] = number;
            mesh->mNumVertices = std::max(mesh->mNumVertices, number + 1);
            // The PLY writer cuts off the fraction when it turns these back into bytes.
            const glm::vec3 colour(glm::min((Vec3(vertex.colour) + 0.01) / 255.0, 1.0));
            mesh->mVertices[number] = vertex.point;
            mesh->mColors[0][number] = {colour.r, colour.g, colour.b, 1};
        }
    }
}

/// Assimp 5's glTF writer may join vertices at one place whatever their colours, but not if their tangents differ,
/// which it does not write. Assimp 6 has no need of this, and crashes on tangents that have no normals.
void keepColoursApart(aiMesh& mesh) {
    if (aiGetVersionMajor() > 5)
        return;
    mesh.mTangents = new aiVector3D[mesh.mNumVertices];
    mesh.mBitangents = new aiVector3D[mesh.mNumVertices];
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        const aiColor4D& colour = mesh.mColors[0][vertex];
        mesh.mTangents[vertex] = {colour.r, colour.g, colour.b};
    }
}

/// glTF's colours are amounts of light.
void prepareForGltf(aiScene& scene) {
    // By default the mesh would be metal, which viewers show nearly black.
    const float metallic = 0;
    scene.mMaterials[0]->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
    aiMesh& mesh = *scene.mMeshes[0];
    keepColoursApart(mesh);
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        aiColor4D& colour = mesh.mColors[0][vertex];
        const glm::vec3 light(linearFromScreen({colour.r, colour.g, colour.b}));
        colour = {light.r, light.g, light.b, 1};
    }
}

QByteArray bytesOf(const aiExportDataBlob& blob) {
    return {static_cast<const char*>(blob.data), static_cast<qsizetype>(blob.size)};
}

/// Assimp puts a glTF's numbers in a second file, which the user did not ask for.
QByteArray withBufferInside(const aiExportDataBlob& gltf) {
    QJsonObject root = QJsonDocument::fromJson(bytesOf(gltf)).object();
    const QByteArray buffer = bytesOf(*gltf.next);
    root["buffers"] = QJsonArray{QJsonObject{
        {"byteLength", buffer.size()}, {"uri", QString("data:application/octet-stream;base64," + buffer.toBase64())}}};
    return QJsonDocument(root).toJson();
}

const char* assimpNameOf(const ModelFormat& format) {
    static const QHash<QString, const char*> names{{"obj", "objnomtl"}, {"ply", "ply"},     {"gltf", "gltf2"},
                                                   {"glb", "glb2"},     {"dae", "collada"}, {"stl", "stl"}};
    return names[format.ending];
}

} // namespace

Result<QByteArray> writeModel(const Faces& faces, const ModelFormat& format, const ExchangeOptions& options,
                              const std::stop_token& stop) {
    if (faces.empty())
        return failure(Tr::tr("The mesh has no faces to export."));
    const auto isTooFar = [&](const Vec3& point) {
        return !(glm::length(point * options.scale) <= std::numeric_limits<float>::max());
    };
    if (std::ranges::any_of(faces, [&](const Face& face) { return std::ranges::any_of(face.points, isTooFar); }))
        return failure(Tr::tr("A coordinate is too large for %1.").arg(format.name));
    const UpAxis up = options.up.value_or(format.usualUp);
    aiScene scene;
    // STL has no shared vertices. The OBJ writer shares them by itself, after it has worked out normals face by face.
    fillScene(scene, faces, up, options.scale, format.ending != "stl" && format.ending != "obj");
    if (format.ending.startsWith("gl"))
        prepareForGltf(scene);
    // Assimp cannot be stopped once it has begun.
    if (stop.stop_requested())
        return failure(Tr::tr("It was cancelled."));
    Assimp::Exporter exporter;
    // After Assimp 5.2, whose joining loses colours, the OBJ writer shares vertices only if it is asked to join them.
    const bool joins =
        format.ending == "obj" && std::pair(aiGetVersionMajor(), aiGetVersionMinor()) > std::pair(5U, 2U);
    const aiExportDataBlob* blob =
        exporter.ExportToBlob(&scene, assimpNameOf(format), joins ? unsigned{aiProcess_JoinIdenticalVertices} : 0U);
    if (!blob)
        return failure(Tr::tr("Cannot export %1: %2").arg(format.name, QString::fromUtf8(exporter.GetErrorString())));
    QByteArray bytes = format.ending == "gltf" && blob->next ? withBufferInside(*blob) : bytesOf(*blob);
    if (format.ending == "dae" && up == UpAxis::Z)
        bytes.replace("<up_axis>Y_UP</up_axis>", "<up_axis>Z_UP</up_axis>");
    // Assimp 6.0.5 writes the colours, but leaves them out of the header.
    if (format.ending == "ply")
        bytes.replace("property float z\nelement face",
                      "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nproperty uchar "
                      "alpha\nelement face");
    return bytes;
}

} // namespace triptych::bowling
