#include "core/bowling/exporting/gltf_writer.h"

#include "core/bowling/exchange/srgb.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace triptych::bowling {
namespace {

template <typename Number>
void appendLittleEndian(QByteArray& bytes, Number number) {
    std::array<char, sizeof(Number)> stored{};
    qToLittleEndian(number, stored.data());
    bytes.append(stored.data(), stored.size());
}

/// Returns the points, then the colours, then the triangles. Each is three numbers of four bytes.
QByteArray gltfBuffer(const IndexedMesh& mesh) {
    QByteArray bytes;
    const auto append = [&](const auto& three) {
        for (int index = 0; index < 3; ++index)
            appendLittleEndian(bytes, three[index]);
    };
    for (const IndexedMesh::Vertex& vertex : mesh.vertices)
        append(vertex.point);
    for (const IndexedMesh::Vertex& vertex : mesh.vertices)
        append(glm::vec3(linearFromScreen(Vec3(vertex.colour) / 255.0)));
    std::ranges::for_each(mesh.triangles, append);
    return bytes;
}

QJsonDocument gltfJson(const IndexedMesh& mesh, const QJsonObject& buffer) {
    // These are OpenGL's numbers.
    constexpr int kFloat = 5126;
    constexpr int kUnsignedInt = 5125;
    constexpr int kVertexData = 34962;
    constexpr int kIndexData = 34963;
    const qint64 vertices = std::ssize(mesh.vertices);
    const qint64 triangles = std::ssize(mesh.triangles);
    Box box;
    for (const IndexedMesh::Vertex& vertex : mesh.vertices)
        box.add(Vec3(vertex.point));
    const auto list = [](const Vec3& point) { return QJsonArray{point.x, point.y, point.z}; };
    const auto view = [](qint64 first, qint64 count, int target) {
        return QJsonObject{{"buffer", 0}, {"byteOffset", 12 * first}, {"byteLength", 12 * count}, {"target", target}};
    };
    // Without a material of its own the mesh would be metal, which viewers show nearly black.
    QJsonObject root = QJsonDocument::fromJson(R"({
        "asset": {"version": "2.0", "generator": "Triptych"},
        "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "mesh", "mesh": 0}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "indices": 2, "material": 0}]}]})")
                           .object();
    root["buffers"] = QJsonArray{buffer};
    root["bufferViews"] = QJsonArray{view(0, vertices, kVertexData), view(vertices, vertices, kVertexData),
                                     view(2 * vertices, triangles, kIndexData)};
    root["accessors"] = QJsonArray{
        QJsonObject{{"bufferView", 0},
                    {"componentType", kFloat},
                    {"count", vertices},
                    {"type", "VEC3"},
                    {"min", list(box.low)},
                    {"max", list(box.high)}},
        QJsonObject{{"bufferView", 1}, {"componentType", kFloat}, {"count", vertices}, {"type", "VEC3"}},
        QJsonObject{{"bufferView", 2}, {"componentType", kUnsignedInt}, {"count", 3 * triangles}, {"type", "SCALAR"}}};
    return QJsonDocument(root);
}

} // namespace

QByteArray writeGltf(const IndexedMesh& mesh) {
    const QByteArray buffer = gltfBuffer(mesh);
    const QString uri = "data:application/octet-stream;base64," + buffer.toBase64();
    return gltfJson(mesh, {{"byteLength", buffer.size()}, {"uri", uri}}).toJson();
}

QByteArray writeGlb(const IndexedMesh& mesh) {
    const QByteArray buffer = gltfBuffer(mesh);
    QByteArray json = gltfJson(mesh, {{"byteLength", buffer.size()}}).toJson(QJsonDocument::Compact);
    json.append(-json.size() & 3, ' ');
    // The file's header has 12 bytes, and each of the two chunks has 8.
    QByteArray bytes = "glTF";
    appendLittleEndian<quint32>(bytes, 2);
    appendLittleEndian<quint32>(bytes, 12 + 8 + json.size() + 8 + buffer.size());
    appendLittleEndian<quint32>(bytes, json.size());
    bytes += "JSON" + json;
    appendLittleEndian<quint32>(bytes, buffer.size());
    return bytes.append("BIN\0", 4).append(buffer);
}

} // namespace triptych::bowling
