#include "tests/core/bowling/model_fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class PlyStlImportTest : public QObject {
    Q_OBJECT

    static QByteArray plyHeader(const QByteArray& format, const QByteArray& ofVertex = {},
                                const QByteArray& ofFace = {}) {
        return "ply\nformat " + format +
               " 1.0\ncomment C:\\scans\\\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n" +
               ofVertex + "element face 1\nproperty list uchar int vertex_indices\n" + ofFace + "end_header\n";
    }

    static QByteArray channels(const QByteArray& type) {
        return "property " + type + " red\nproperty " + type + " green\nproperty " + type + " blue\n";
    }

    static QByteArray binaryStl(const QByteArray& header, quint32 count = 1, quint16 attributes = 0) {
        return header.leftJustified(80, ' ') + packed({count}) + packed<float>({0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 0}) +
               packed({attributes});
    }

private slots:
    void binaryPlyMayStartWithTheBytesOfALineEnd() {
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            for (const bool big : {false, true}) {
                // The first byte of 0.01 is a line feed.
                const ImportedModel model = imported(
                    "a.ply", plyHeader(big ? "binary_big_endian" : "binary_little_endian").replace("\n", lineEnd) +
                                 packed<float>({0.01F, 0, 0, 1, 0, 0, 0, 1, 0}, big) + '\3' + packed({0, 1, 2}, big));
                QCOMPARE(model.warnings, {});
                QCOMPARE(model.faces[0].points[0], Vec3(0.01, 0, 0));
            }
        }
    }

    void plyColoursAreTheVerticesOrElseTheFaces() {
        const auto colourOf = [](const QByteArray& ofVertex, const QByteArray& more, const QByteArray& ofFace,
                                 const QByteArray& face) {
            return imported("a.ply", plyHeader("ascii", ofVertex, ofFace) + "0 0 0" + more + "\n1 0 0" + more +
                                         "\n0 1 0" + more + "\n3 0 1 2" + face)
                .faces[0]
                .colours[1];
        };
        QCOMPARE(colourOf({}, {}, channels("uchar"), " 200 30 40"), kRed);
        QCOMPARE(colourOf({}, {}, channels("float"), " 1 0.2 0"), Colour(255, 51, 0));
        QCOMPARE(colourOf(channels("float"), " 200 30 40", {}, {}), kRed);
        QCOMPARE(colourOf(channels("uchar"), " 1 0 1", {}, {}), Colour(1, 0, 1));
        QCOMPARE(colourOf(channels("ushort"), " 65535 13107 0", {}, {}), Colour(255, 51, 0));
        QCOMPARE(colourOf(channels("uchar"), " 192 192 192", channels("uchar"), " 200 30 40"), kRed);
        QCOMPARE(colourOf(channels("uchar"), " 200 30 40", channels("uchar"), " 255 255 255"), kRed);
    }

    void aPlysTextureIsSampled() {
        const test::ScratchFolder folder;
        folder.write("a.tga", fourPixels());
        const QByteArray header =
            plyHeader("ascii", {}, "property list uchar float texcoord\ncomment TextureFile a.tga\n");
        QCOMPARE(imported(folder, "a.ply", header + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2 6 0 0 1 1 0 1\n").faces[0].colours,
                 (std::array{kBlue, kGreen, kRed}));
    }

    void aPlysStripsAllLookOneWay() {
        const QByteArray header = plyHeader("ascii").replace("vertex 3", "vertex 4").replace("face", "tristrips");
        QCOMPARE(areasOf(imported("a.ply", header + "0 0 0\n1 0 0\n0 1 0\n1 1 0\n8 0 1 2 3 -1 0 1 2\n").faces),
                 std::pair(1.5, 1.5));
    }

    void aPlyThatPromisesMoreThanItHasIsRefused() {
        const QByteArray text = plyHeader("ascii") + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
        QVERIFY(imported("a.ply", QByteArray(text).replace("face 1", "face 3"))
                    .warnings[0]
                    .contains("Line 14: The file is cut short"));
        QVERIFY(imported("a.ply", QByteArray(text).replace("face 1", "face 2000001"))
                    .warnings[0]
                    .contains("faces at most"));
        QVERIFY(imported("a.ply", QByteArray(text).replace("0 1 2", "0 1 3")).warnings[0].contains("vertex 3"));
        QVERIFY(imported("a.ply", plyHeader("binary_little_endian") + "abc").warnings[0].contains("cut short at byte"));
    }

    void oneFacetIsReadHoweverItIsWritten_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray text = "solid vertex facet\nfacet normal nan nan nan\nouter loop\nvertex 0 0 0\nvertex "
                                "2.0E+00 0 0\nvertex 0 3 0\nendloop\nendfacet\nendsolid\n";
        QTest::newRow("upper case") << text.toUpper();
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + text;
        QTest::newRow("one line") << QByteArray(text).replace("vertex facet", "a").simplified();
        QTest::newRow("trailing byte") << binaryStl("a") + '\n';
        QTest::newRow("binary, headed solid") << binaryStl("solid a") + '\0';
        QTest::newRow("no count") << binaryStl("solid a", 0);
    }

    void oneFacetIsReadHoweverItIsWritten() {
        QFETCH(QByteArray, bytes);
        const ImportedModel model = imported("a.stl", bytes);
        QCOMPARE(model.warnings, {});
        QCOMPARE(areasOf(model.faces), std::pair(3.0, 3.0));
    }

    void aBinaryStlMayHaveColours() {
        QCOMPARE(imported("a.stl", binaryStl("a", 1, 0x801F)).faces[0].colours[0], Colour(0, 0, 255));
        QCOMPARE(imported("a.stl", binaryStl("COLOR=\xC8\x1E\x28", 1, 0x001F)).faces[0].colours[0], Colour(255, 0, 0));
        QCOMPARE(imported("a.stl", binaryStl("COLOR=\xC8\x1E\x28", 1, 0x8000)).faces[0].colours[0], kRed);
    }

    void aBinaryStlThatIsCutShortIsRefused() {
        QVERIFY(imported("a.stl", binaryStl("solid a", 2)).warnings[0].contains("cut short at byte 134"));
    }
};

TRIPTYCH_TEST(PlyStlImportTest)

} // namespace triptych::bowling

#include "ply_stl_import_test.moc"
