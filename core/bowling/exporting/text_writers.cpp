#include "core/bowling/exporting/text_writers.h"

#include <QDateTime>
#include <charconv>

namespace triptych::bowling {
namespace {

constexpr const char* kColladaStart = R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><created>%1</created><modified>%1</modified><up_axis>%2</up_axis></asset>
<library_geometries><geometry id="mesh"><mesh>
)";
constexpr const char* kColladaSourceEnd = R"(</float_array>
<technique_common><accessor source="#%1-array" count="%2" stride="3">
<param name="%3" type="float"/><param name="%4" type="float"/><param name="%5" type="float"/>
</accessor></technique_common></source>
)";
constexpr const char* kColladaTriangles =
    R"(<vertices id="vertices"><input semantic="POSITION" source="#points"/></vertices>
<triangles count="%1">
<input semantic="VERTEX" source="#vertices" offset="0"/><input semantic="COLOR" source="#colours" offset="0" set="0"/>
<p>)";
constexpr const char* kColladaEnd = R"(</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="scene">
<node id="node" name="mesh"><instance_geometry url="#mesh"/></node>
</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
)";

/// Returns three numbers with spaces between them, each in the shortest form that reads back the same.
template <typename Three>
QByteArray spaced(const Three& numbers) {
    std::array<char, 64> digits{};
    char* end = digits.data();
    for (int index = 0; index < 3; ++index) {
        end = std::to_chars(end, &digits.back(), numbers[index]).ptr;
        *end++ = ' ';
    }
    return {digits.data(), end - 1 - digits.data()};
}

} // namespace

QByteArray writeObj(const IndexedMesh& mesh) {
    QByteArray text;
    for (const IndexedMesh::Vertex& vertex : mesh.vertices)
        text += "v " + spaced(vertex.point) + ' ' + spaced(glm::vec3(vertex.colour) / 255.0F) + '\n';
    for (const auto& triangle : mesh.triangles)
        text += "f " + spaced(std::array{triangle[0] + 1, triangle[1] + 1, triangle[2] + 1}) + '\n';
    return text;
}

QByteArray writePly(const IndexedMesh& mesh) {
    QByteArray text = QString("ply\nformat ascii 1.0\nelement vertex %1\n"
                              "property float x\nproperty float y\nproperty float z\n"
                              "property uchar red\nproperty uchar green\nproperty uchar blue\n"
                              "element face %2\nproperty list uchar int vertex_indices\nend_header\n")
                          .arg(mesh.vertices.size())
                          .arg(mesh.triangles.size())
                          .toLatin1();
    for (const IndexedMesh::Vertex& vertex : mesh.vertices)
        text += spaced(vertex.point) + ' ' + spaced(vertex.colour) + '\n';
    for (const auto& triangle : mesh.triangles)
        text += "3 " + spaced(triangle) + '\n';
    return text;
}

QByteArray writeStl(const IndexedMesh& mesh) {
    QByteArray text = "solid mesh\n";
    for (const auto& triangle : mesh.triangles) {
        const Face face{.points = {mesh.vertices[triangle[0]].point, mesh.vertices[triangle[1]].point,
                                   mesh.vertices[triangle[2]].point}};
        text += "facet normal " + spaced(glm::vec3(rounded(unit(face.winding())))) + "\n outer loop\n";
        for (const std::uint32_t vertex : triangle)
            text += "  vertex " + spaced(mesh.vertices[vertex].point) + '\n';
        text += " endloop\nendfacet\n";
    }
    return text + "endsolid mesh\n";
}

QByteArray writeCollada(const IndexedMesh& mesh) {
    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    QByteArray text = QString(kColladaStart).arg(now, mesh.up == UpAxis::Y ? "Y_UP" : "Z_UP").toLatin1();
    const auto addSource = [&](const QString& id, const QString& names, const auto& numbersOf) {
        text += QString(R"(<source id="%1"><float_array id="%1-array" count="%2">)")
                    .arg(id)
                    .arg(3 * mesh.vertices.size())
                    .toLatin1();
        for (const IndexedMesh::Vertex& vertex : mesh.vertices)
            text += '\n' + spaced(numbersOf(vertex));
        text +=
            QString(kColladaSourceEnd).arg(id).arg(mesh.vertices.size()).arg(names[0], names[1], names[2]).toLatin1();
    };
    addSource("points", "XYZ", [](const IndexedMesh::Vertex& vertex) { return vertex.point; });
    addSource("colours", "RGB", [](const IndexedMesh::Vertex& vertex) { return glm::vec3(vertex.colour) / 255.0F; });
    text += QString(kColladaTriangles).arg(mesh.triangles.size()).toLatin1();
    for (const auto& triangle : mesh.triangles)
        text += '\n' + spaced(triangle);
    return text + kColladaEnd;
}

} // namespace triptych::bowling
