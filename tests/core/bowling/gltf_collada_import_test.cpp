#include "core/bowling/exporting/write_model.h"
#include "tests/core/bowling/model_fixtures.h"
#include "tests/support/test.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace triptych::bowling {

class GltfColladaImportTest : public QObject {
    Q_OBJECT

    /// The buffer has a triangle's points, three greys as floats, and three places on a texture as bytes.
    static QByteArray buffer() {
        return packed<float>({0, 0, 0, 100, 0, 0, 0, 100, 0}) + packed({0.2159F}).repeated(9) +
               packed<quint8>({0, 255, 255, 0, 0, 0});
    }

    /// Returns a triangle that faces +Z, with the members of `changes` in place of its own.
    static QByteArray json(const QByteArray& changes, const QByteArray& attributes = {}) {
        QJsonObject root =
            QJsonDocument::fromJson(
                "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], "
                "\"nodes\": [{\"mesh\": 0}], \"materials\": [{}], \"buffers\": [{\"byteLength\": 78}], "
                "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 78}], "
                "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}, "
                "{\"bufferView\": 0, \"byteOffset\": 36, \"componentType\": 5126, \"count\": 3, \"type\": \"VEC3\"}, "
                "{\"bufferView\": 0, \"byteOffset\": 72, \"componentType\": 5121, \"normalized\": true, \"count\": 3, "
                "\"type\": \"VEC2\"}], "
                "\"meshes\": [{\"primitives\": [{\"material\": 0, \"attributes\": {\"POSITION\": 0" +
                attributes + "}}]}]}")
                .object();
        const QJsonObject changed = QJsonDocument::fromJson('{' + changes + '}').object();
        for (const QString& key : changed.keys())
            root[key] = changed[key];
        return QJsonDocument(root).toJson(QJsonDocument::Compact);
    }

    /// Neither chunk is padded.
    static QByteArray glb(QByteArray text, const QByteArray& data = buffer()) {
        text.append(text.size() % 4 == 0 ? " " : "");
        return "glTF" +
               packed<qint32>(
                   {2, static_cast<qint32>(28 + text.size() + data.size()), static_cast<qint32>(text.size())}) +
               "JSON" + text + packed<qint32>({static_cast<qint32>(data.size()), 0x004E4942}) + data;
    }

    static Face faceOf(const QByteArray& changes, const QByteArray& attributes = {}) {
        return imported("a.glb", glb(json(changes, attributes))).faces[0];
    }

    static QByteArray collada(const QByteArray& inNode = {}) {
        const Face face = Face::of({Vec3(0), Vec3(100, 0, 0), Vec3(0, 100, 0)}, {kRed, kRed, kRed});
        return writeModel({face}, *modelFormatFor("dae"), {UpAxis::Z})
            ->replace("<instance_geometry", inNode + "<instance_geometry");
    }

private slots:
    void aGlbNeedsNoPaddingAndAGltfMayHaveAByteOrderMark() {
        QCOMPARE(faceOf({}).points[1], Vec3(100, 0, 0));
        const test::ScratchFolder folder;
        folder.write("a+b c.bin", buffer());
        QCOMPARE(imported(folder, "a.gltf", "\xEF\xBB\xBF" + json(R"("buffers": [{"uri": "a+b%20c.bin"}])"))
                     .faces[0]
                     .points[1],
                 Vec3(100, 0, 0));
    }

    void aMirroredNodeKeepsItsOutside() {
        QCOMPARE(faceOf(R"("nodes": [{"mesh": 0, "scale": [-1, 1, 1]}])").normal, kUp);
        QCOMPARE(
            faceOf(R"("nodes": [{"children": [1], "scale": [1, -1, 1]}, {"mesh": 0, "scale": [-1, 1, 1]}])").normal,
            kUp);
        QCOMPARE(faceOf(R"("nodes": [{"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,-1,0, 0,0,0,1]}])").normal, -kUp);
        QCOMPARE(imported("a.dae", collada("<scale>-1 1 1</scale>")).faces[0].normal, kUp);
    }

    void aSlightTiltOrShiftIsKept() {
        QCOMPARE(
            snapped(faceOf(R"("nodes": [{"mesh": 0, "rotation": [0.0043633, 0, 0, 0.9999905]}])").points[2].z, 0.001),
            0.873);
        QCOMPARE(faceOf(R"("nodes": [{"mesh": 0, "translation": [0, 0, 0.002]}])").points[2].z, 0.002);
        QCOMPARE(snapped(imported("a.dae", collada("<rotate>1 0 0 0.5</rotate>")).faces[0].points[2].z, 0.001), 0.873);
    }

    void gltfColoursAreAmountsOfLightThatMultiply() {
        const QByteArray tint = R"("materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.2159, 0, 1]}}])";
        QCOMPARE(faceOf({}, R"(, "COLOR_0": 1)").colours[0], Colour(128));
        QCOMPARE(faceOf(tint).colours[0], Colour(255, 128, 0));
        QCOMPARE(faceOf(tint, R"(, "COLOR_0": 1)").colours[0], Colour(128, 61, 0));
    }

    void aGltfsTextureIsSampledOrNamedAsMissing() {
        const QByteArray textured = "\"materials\": [{\"pbrMetallicRoughness\": {\"baseColorTexture\": {\"index\": "
                                    "0}}}], \"textures\": [{\"source\": 0}], \"images\": [{\"uri\": \"";
        const QByteArray places = R"(, "TEXCOORD_0": 2)";
        QCOMPARE(faceOf(textured + "data:image/tga;base64," + fourPixels().toBase64() + "\"}]", places).colours,
                 (std::array{kBlue, kGreen, kRed}));
        const ImportedModel model = imported("a.glb", glb(json(textured + "wood.png\"}]", places)));
        QVERIFY(model.warnings.value(0).contains("texture wood.png"));
        QCOMPARE(model.faces[0].colours[0], Colour(255));
    }

    void aDracoMeshIsRead() {
        draco::TriangleSoupMeshBuilder soup;
        soup.Start(1);
        const std::array<float, 9> points{0, 0, 0, 2, 0, 0, 0, 3, 0};
        soup.SetAttributeValuesForFace(soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32),
                                       draco::FaceIndex(0), points.data(), &points[3], &points[6]);
        draco::EncoderBuffer data;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &data).ok());
        const QByteArray text =
            json("\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}, \"extensions\": "
                 "{\"KHR_draco_mesh_compression\": {\"bufferView\": 0, \"attributes\": {\"POSITION\": 0}}}}]}], "
                 "\"bufferViews\": [{\"buffer\": 0, \"byteLength\":" +
                 QByteArray::number(data.size()) + "}]");
        QCOMPARE(
            areasOf(imported("a.glb", glb(text, QByteArray(data.data(), static_cast<qsizetype>(data.size())))).faces),
            std::pair(3.0, 3.0));
    }

    void aFaultyGltfIsRefusedWithThePlace() {
        QVERIFY(imported("a.glb", glb(json(R"("nodes": [{"mesh": 0, "children": [0]}])")))
                    .warnings.value(0)
                    .contains("nodes[0]"));
        QVERIFY(imported("a.glb", glb(json(R"("bufferViews": [{"buffer": 0, "byteLength": 35}])")))
                    .warnings.value(0)
                    .contains("bufferViews[0]"));
        QVERIFY(imported("a.gltf", json(R"("buffers": [{"uri": "gone.bin"}])")).warnings.value(0).contains("gone.bin"));
    }

    void aColladasConcavePolygonAndTextureAreRead() {
        const test::ScratchFolder folder;
        folder.write("old wood.tga", fourPixels());
        const ImportedModel model = imported(
            folder, "a.dae",
            "<?xml version=\"1.0\"?> "
            "<COLLADA version=\"1.4.1\"> "
            "<library_images><image id=\"i\"><init_from>old%20wood.tga</init_from></image></library_images> "
            "<library_effects><effect id=\"e\"><profile_COMMON> "
            "<newparam sid=\"surface\"><surface type=\"2D\"><init_from>i</init_from></surface></newparam> "
            "<newparam sid=\"sampler\"><sampler2D><source>surface</source></sampler2D></newparam> "
            "<technique sid=\"t\"><lambert><diffuse><texture texture=\"sampler\" "
            "texcoord=\"UV\"/></diffuse></lambert></technique> "
            "</profile_COMMON></effect></library_effects> "
            "<library_materials><material id=\"m\"><instance_effect url=\"#e\"/></material></library_materials> "
            "<library_geometries><geometry id=\"g\"><mesh> "
            "<source id=\"p\"><float_array id=\"pa\" count=\"18\">0 0 0 2 0 0 2 1 0 1 1 0 1 2 0 0 2 0</float_array> "
            "<technique_common><accessor source=\"#pa\" count=\"6\" stride=\"3\"> "
            "<param name=\"X\" type=\"float\"/><param name=\"Y\" type=\"float\"/><param name=\"Z\" type=\"float\"/> "
            "</accessor></technique_common></source> "
            "<source id=\"u\"><float_array id=\"ua\" count=\"2\">0.75 0.75</float_array> "
            "<technique_common><accessor source=\"#ua\" count=\"1\" stride=\"2\"> "
            "<param name=\"S\" type=\"float\"/><param name=\"T\" "
            "type=\"float\"/></accessor></technique_common></source> "
            "<vertices id=\"v\"><input semantic=\"POSITION\" source=\"#p\"/></vertices> "
            "<polylist material=\"m\" count=\"1\"><input semantic=\"VERTEX\" source=\"#v\" offset=\"0\"/> "
            "<input semantic=\"TEXCOORD\" source=\"#u\" offset=\"1\" set=\"0\"/><vcount>6</vcount><p>1 0 2 0 3 0 4 0 5 "
            "0 0 0</p></polylist> "
            "</mesh></geometry></library_geometries> "
            "<library_visual_scenes><visual_scene id=\"s\"><node id=\"n\"><instance_geometry url=\"#g\"> "
            "<bind_material><technique_common><instance_material symbol=\"m\" "
            "target=\"#m\"/></technique_common></bind_material> "
            "</instance_geometry></node></visual_scene></library_visual_scenes> "
            "<scene><instance_visual_scene url=\"#s\"/></scene></COLLADA>");
        QCOMPARE(model.warnings, {});
        QCOMPARE(areasOf(model.faces), std::pair(3.0, 3.0));
        QCOMPARE(model.faces[0].colours[0], kGreen);
    }
};

TRIPTYCH_TEST(GltfColladaImportTest)

} // namespace triptych::bowling

#include "gltf_collada_import_test.moc"
