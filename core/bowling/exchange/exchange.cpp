#include "core/bowling/exchange/exchange.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <charconv>

namespace triptych::bowling {
namespace {

/// Assimp holds floats. This gives the 12.3 that was meant, and not 12.300000190734863.
double widened(float number) {
    std::array<char, 32> digits{};
    double wide = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr, wide);
    return wide;
}

Vec3 importedPoint(const aiVector3D& point, UpAxis up, double scale) {
    const Vec3 wide(widened(point.x), widened(point.y), widened(point.z));
    const Vec3 turned = (up == UpAxis::Y ? Vec3(wide.x, -wide.z, wide.y) : wide) + 0.0;
    return scale == 1 ? turned : rounded(turned * scale);
}

aiVector3D exportedPoint(const Vec3& point, UpAxis up) {
    const glm::vec3 turned((up == UpAxis::Y ? Vec3(point.x, point.z, -point.y) : point) + 0.0);
    return {turned.x, turned.y, turned.z};
}

Colour importedColour(const aiColor4D& colour) {
    const Vec3 channels(colour.r, colour.g, colour.b);
    return glm::any(glm::isnan(channels)) ? Colour(255) : Colour(glm::round(glm::clamp(channels, 0.0, 1.0) * 255.0));
}

Result<> addImported(const aiMesh& mesh, const aiMaterial& material, UpAxis up, double scale, Faces& faces) {
    aiColor4D plain(0.8F, 0.8F, 0.8F, 1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, plain);
    for (const aiFace& triangle : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (triangle.mNumIndices != 3)
            continue;
        if (std::ssize(faces) == limits::kFaces)
            return failure(Tr::tr("A mesh may have %L1 faces at most.").arg(limits::kFaces));
        Face face;
        for (int corner = 0; corner < 3; ++corner) {
            const unsigned vertex = triangle.mIndices[corner];
            face.points[corner] = importedPoint(mesh.mVertices[vertex], up, scale);
            face.colours[corner] = importedColour(mesh.HasVertexColors(0) ? mesh.mColors[0][vertex] : plain);
            if (!std::isfinite(glm::length(face.points[corner])))
                return failure(Tr::tr("A vertex is not a finite number."));
        }
        faces.push_back(Face::of(face.points, face.colours));
    }
    return {};
}

/// Assimp's types own these arrays, and free them with delete[].
void fillScene(aiScene& scene, const Faces& faces, UpAxis up, double scale) {
    auto* mesh = new aiMesh;
    scene.mNumMeshes = scene.mNumMaterials = 1;
    scene.mMeshes = new aiMesh*[1]{mesh};
    scene.mMaterials = new aiMaterial*[1]{new aiMaterial};
    scene.mRootNode = new aiNode("mesh");
    scene.mRootNode->mNumMeshes = 1;
    scene.mRootNode->mMeshes = new unsigned[1]{0};

    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumFaces = static_cast<unsigned>(faces.size());
    mesh->mNumVertices = 3 * mesh->mNumFaces;
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    mesh->mVertices = new aiVector3D[mesh->mNumVertices];
    mesh->mColors[0] = new aiColor4D[mesh->mNumVertices];
    for (unsigned index = 0; index < mesh->mNumFaces; ++index) {
        mesh->mFaces[index].mNumIndices = 3;
        mesh->mFaces[index].mIndices = new unsigned[3]{3 * index, 3 * index + 1, 3 * index + 2};
        for (unsigned corner = 0; corner < 3; ++corner) {
            // The PLY writer cuts off the fraction when it turns these back into bytes.
            const glm::vec3 colour(glm::min((Vec3(faces[index].colours[corner]) + 0.01) / 255.0, 1.0));
            mesh->mVertices[3 * index + corner] = exportedPoint(faces[index].points[corner] * scale, up);
            mesh->mColors[0][3 * index + corner] = {colour.r, colour.g, colour.b, 1};
        }
    }
}

/// The glTF writer joins vertices at one place whatever their colours, but not if their tangents differ, which it
/// does not write.
void keepColoursApart(aiMesh& mesh) {
    mesh.mTangents = new aiVector3D[mesh.mNumVertices];
    mesh.mBitangents = new aiVector3D[mesh.mNumVertices];
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        const aiColor4D& colour = mesh.mColors[0][vertex];
        mesh.mTangents[vertex] = {colour.r, colour.g, colour.b};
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

} // namespace

const std::vector<ModelFormat>& modelFormats() {
    static const std::vector<ModelFormat> formats{
        {"obj", "Wavefront OBJ", "objnomtl"},
        {"ply", "Stanford PLY", "ply", UpAxis::Z},
        {"gltf", "glTF", "gltf2"},
        {"glb", "glTF (GLB)", "glb2"},
        {"dae", "Collada", "collada"},
        {"stl", "STL", "stl", UpAxis::Z, false},
    };
    return formats;
}

std::optional<ModelFormat> modelFormatFor(const QString& ending) {
    const auto found = std::ranges::find(modelFormats(), ending.toLower(), &ModelFormat::ending);
    return found == modelFormats().end() ? std::nullopt : std::optional(*found);
}

Result<Faces> importModel(const QString& path, const ExchangeOptions& options) {
    const auto refuse = [&](const QString& why) {
        return failure(Tr::tr("Cannot import %1: %2").arg(QDir::toNativeSeparators(path), why));
    };
    const std::optional<ModelFormat> format = modelFormatFor(QFileInfo(path).suffix());
    if (!format)
        return refuse(Tr::tr("It is not OBJ, PLY, glTF, Collada or STL."));
    if (QFileInfo(path).size() > limits::kMeshBytes)
        return refuse(Tr::tr("A mesh may be %1 MB at most.").arg(limits::kMeshBytes >> 20));

    Assimp::Importer importer;
    // Collada names its own up axis, and Assimp turns that to Y, unless the user knows better.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, options.up.has_value());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(QFile::encodeName(path).toStdString(),
                          aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_PreTransformVertices);
    if (!scene)
        return refuse(QString::fromUtf8(importer.GetErrorString()));
    Faces faces;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        const aiMaterial& material = *scene->mMaterials[mesh->mMaterialIndex];
        if (const Result<> added =
                addImported(*mesh, material, options.up.value_or(format->usualUp), options.scale, faces);
            !added)
            return refuse(added.error());
    }
    if (faces.empty())
        return refuse(Tr::tr("It has no faces."));
    return faces;
}

Result<> exportModel(const Faces& faces, const QString& path, const ModelFormat& format,
                     const ExchangeOptions& options) {
    if (faces.empty())
        return failure(Tr::tr("The mesh has no faces to export."));
    const auto isTooFar = [&](const Vec3& point) {
        return !(glm::length(point * options.scale) <= std::numeric_limits<float>::max());
    };
    if (std::ranges::any_of(faces, [&](const Face& face) { return std::ranges::any_of(face.points, isTooFar); }))
        return failure(Tr::tr("A coordinate is too large for %1.").arg(format.name));
    const UpAxis up = options.up.value_or(format.usualUp);
    aiScene scene;
    fillScene(scene, faces, up, options.scale);
    if (format.ending.startsWith("gl"))
        keepColoursApart(*scene.mMeshes[0]);
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, format.exporter);
    if (!blob)
        return failure(Tr::tr("Cannot export %1: %2")
                           .arg(QDir::toNativeSeparators(path), QString::fromUtf8(exporter.GetErrorString())));
    QByteArray bytes = format.ending == "gltf" && blob->next ? withBufferInside(*blob) : bytesOf(*blob);
    if (format.ending == "dae" && up == UpAxis::Z)
        bytes.replace("<up_axis>Y_UP</up_axis>", "<up_axis>Z_UP</up_axis>");
    return writeBytes(path, bytes);
}

} // namespace triptych::bowling
