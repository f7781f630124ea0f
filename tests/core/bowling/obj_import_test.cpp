#include "tests/core/bowling/model_fixtures.h"
#include "tests/support/test.h"
#include <random>

#include <QStringEncoder>

namespace triptych::bowling {

class ObjImportTest : public QObject {
    Q_OBJECT

    const QByteArray m_corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    static constexpr std::array kPoints{Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0)};

    static QByteArray polygon(const std::vector<Vec2>& corners) {
        QString text;
        QString face = "f";
        for (int number = 0; const Vec2& corner : corners) {
            text += QString("v %1 %2 0\n").arg(corner.x).arg(corner.y);
            face += QString(" %1").arg(++number);
        }
        return (text + face).toUtf8();
    }

private slots:
    void oneTriangleIsReadHoweverItIsTyped_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = m_corners + "v 5 5 5\nf 1 2 3\n";
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(plain)));
        QTest::newRow("indents and comments")
            << QByteArray("  v 0 0 0 # a\n\tv +1 0 0#b\n v 0 1. .0\n  f 1 2 3 # floor");
        QTest::newRow("upper case") << plain.toUpper();
        QTest::newRow("lone returns") << QByteArray(plain).replace('\n', '\r');
        QTest::newRow("no-break spaces") << QByteArray(plain).replace(" ", "\xC2\xA0");
        QTest::newRow("decimal commas") << QByteArray(m_corners).replace("1", "1,000") + "f 1 2 3";
        QTest::newRow("continued line") << m_corners + "f 1 2 \\\r\n 3\n";
        QTest::newRow("counted back") << "v 9 9 9\n" + m_corners + "f -3//1 -2//1 -1//1\nv 9 9 9\nl 1 2\n";
        QTest::newRow("face first") << "f 1/1 2/1 3/1\n" + m_corners;
    }

    void oneTriangleIsReadHoweverItIsTyped() {
        QFETCH(QByteArray, text);
        const ImportedModel model = imported("a.obj", text);
        QCOMPARE(model.warnings, {});
        QCOMPARE(model.faces.size(), 1U);
        QCOMPARE(model.faces[0].points, kPoints);
    }

    void theRangeOfColoursIsTheWholeFiles() {
        const Face face = imported("a.obj", "v 0 0 0 1 1 0\nv 1 0 0 200 30 40\nv 0 1 0 0 0 0\nf 1 2 3").faces[0];
        QCOMPARE(face.colours, (std::array{Colour(1, 1, 0), kRed, Colour(0)}));
    }

    void aVertexsColourComesBeforeItsMaterials() {
        const test::ScratchFolder folder;
        folder.write("My Lane.MTL",
                     "\xEF\xBB\xBFnewmtl Material #25\n  Kd 0 0.2 1 # sky\nnewmtl Material #26\nKd 0 0 0\n");
        const ImportedModel model =
            imported(folder, "a.obj",
                     "mtllib my lane.mtl\nv 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0 0 1 0\nusemtl Material #25\nf 1 2 3\n");
        QCOMPARE(model.warnings, {});
        QCOMPARE(model.faces[0].colours, (std::array{Colour(255, 0, 0), Colour(0, 51, 255), Colour(0, 255, 0)}));
    }

    void aTextureIsSampledAtTheCorners() {
        const test::ScratchFolder folder;
        folder.write("old wood.tga", fourPixels());
        // The model has been renamed with its MTL file.
        folder.write("a.mtl", "newmtl a\nKd 0.64 0.64 0.64\nmap_Kd -s 1 1 1 -bm 0.5 C:\\Users\\me\\old wood.tga\n");
        const ImportedModel model = imported(
            folder, "a.obj", "mtllib old.mtl\nusemtl a\n" + m_corners + "vt 0 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3\n");
        QCOMPARE(model.warnings, {});
        QCOMPARE(model.faces[0].colours, (std::array{kBlue, kGreen, kRed}));
    }

    void whatIsMissingIsNamed() {
        const test::ScratchFolder folder;
        folder.write("c.mtl", "newmtl a\nKd 1 0 0\nmap_Kd wood.png\n");
        const ImportedModel model =
            imported(folder, "a.obj", "mtllib c.mtl b.mtl\nusemtl a\n" + m_corners + "f 1 2 3\n");
        QCOMPARE(model.warnings.size(), 2);
        QVERIFY(model.warnings[0].contains("b.mtl") && model.warnings[1].contains("wood.png"));
        QCOMPARE(model.faces[0].colours[0], Colour(255, 0, 0));
    }

    void aFaultIsAnErrorWithItsLine() {
        for (const char* line : {"f 1 2 4", "f 1 2 0", "f 1 2 x", "v 1 2", "v 1 2 nan"})
            QVERIFY2(imported("a.obj", m_corners + line + "\nf 1 2 3\n").warnings.value(0).contains("Line 4"), line);
    }

    void aPolygonKeepsItsAreaFromWhicheverCornerItStarts() {
        const std::vector<std::pair<std::vector<Vec2>, double>> shapes{
            {{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}, 3},
            {{{0, 0}, {2, 1}, {4, 0}, {2, 3}}, 4},
            {{{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}}, 3},
            {{{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}, 8}};
        for (auto [corners, area] : shapes) {
            for (size_t start = 0; start < corners.size(); ++start) {
                std::ranges::rotate(corners, corners.begin() + 1);
                QCOMPARE(areasOf(imported("a.obj", polygon(corners)).faces), std::pair(area, area));
                QCOMPARE(areasOf(imported("a.obj", polygon({corners.rbegin(), corners.rend()})).faces),
                         std::pair(-area, area));
            }
        }
    }

    void aCombOfHundredsOfCornersKeepsItsArea() {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            constexpr int kTeeth = 150;
            std::vector<Vec2> corners{{0, 0}, {kTeeth, 0}};
            double area = 0;
            for (int tooth = kTeeth; tooth > 0; --tooth) {
                const double height = 1 + static_cast<double>(random() % 4);
                corners.insert(corners.end(), {{tooth, height}, {tooth - 1, height}});
                area += height;
            }
            QCOMPARE(areasOf(imported("a.obj", polygon(corners)).faces), std::pair(area, area));
        }
    }
};

TRIPTYCH_TEST(ObjImportTest)

} // namespace triptych::bowling

#include "obj_import_test.moc"
