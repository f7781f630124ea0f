#include "core/bowling/checks/checks.h"
#include "core/bowling/exporting/write_model.h"
#include "core/bowling/importing/import_model.h"
#include "core/bowling/modelling/new_scene.h"
#include "core/bowling/modelling/primitives.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QtEndian>

namespace triptych::bowling {

class ExchangeTest : public QObject {
    Q_OBJECT

    /// Lopsided, so that a wrong axis shows, and with every value of a colour channel.
    static Faces colourfulRamp() {
        Faces faces = Primitive{Primitive::Shape::Ramp, 4, 6.3, 1.5, 8}.faces();
        for (int next = 0; Face & face : faces) {
            for (Colour& colour : face.colours) {
                colour = Colour(next % 256, 255 - next % 256, next / 3 % 256);
                ++next;
            }
        }
        return faces;
    }

private slots:
    void aMeshComesBackTheSame_data() {
        QTest::addColumn<QString>("ending");
        for (const ModelFormat& format : modelFormats())
            QTest::newRow(qPrintable(format.ending)) << format.ending;
    }

    void aMeshComesBackTheSame() {
        QFETCH(QString, ending);
        const ModelFormat format = *modelFormatFor(ending);
        const Faces faces = colourfulRamp();
        for (const std::optional<UpAxis> up :
             {std::optional<UpAxis>(), std::optional(UpAxis::Y), std::optional(UpAxis::Z)}) {
            const test::ScratchFolder folder;
            const Result<ImportedModel> model =
                importModel(folder.write("pente é." + ending, *writeModel(faces, format, {up})), {up});
            QCOMPARE(model ? model->warnings.join(' ') : model.error(), "");
            const Faces& back = model->faces;
            QCOMPARE(back.size(), faces.size());
            for (size_t index = 0; index < faces.size(); ++index) {
                for (int corner = 0; corner < 3; ++corner)
                    QVERIFY(glm::distance(back[index].points[corner], faces[index].points[corner]) < 1e-5);
                QVERIFY(!format.hasColours || back[index].colours == faces[index].colours);
            }
        }
    }

    void cornersOfOnePlaceAndColourAreExportedAsOneVertex() {
        const Faces faces = fixtures::floorOf(4, 4, 1);
        const auto written = [&](const char* ending) { return *writeModel(faces, *modelFormatFor(ending)); };
        QVERIFY(written("ply").contains("element vertex 25\n"));
        QCOMPARE(written("obj").count("\nv "), 25);
        QVERIFY(written("dae").contains("positions-array\" count=\"75\""));
        const QJsonDocument gltf = QJsonDocument::fromJson(written("gltf"));
        QCOMPARE(
            gltf["accessors"][gltf["meshes"][0]["primitives"][0]["attributes"]["POSITION"].toInt()]["count"].toInt(),
            25);
    }

    void gltfColoursAreWrittenAsAmountsOfLight() {
        const Colour grey(128);
        const Faces faces{Face::of({Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0)}, {grey, grey, grey})};
        const QJsonDocument gltf = QJsonDocument::fromJson(*writeModel(faces, *modelFormatFor("gltf")));
        const QJsonValue accessor =
            gltf["accessors"][gltf["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"].toInt()];
        const int offset =
            gltf["bufferViews"][accessor["bufferView"].toInt()]["byteOffset"].toInt() + accessor["byteOffset"].toInt();
        const QByteArray buffer =
            QByteArray::fromBase64(gltf["buffers"][0]["uri"].toString().section(',', 1).toLatin1());
        QVERIFY(offset + 4 <= buffer.size());
        QVERIFY(std::abs(qFromLittleEndian<float>(buffer.data() + offset) - 0.2159) < 1e-4);
    }

    void aStoppedExportOrImportGivesNothing() {
        std::stop_source stop;
        stop.request_stop();
        for (const ModelFormat& format : modelFormats()) {
            const test::ScratchFolder folder;
            QVERIFY(!writeModel(colourfulRamp(), format, {}, stop.get_token()));
            QVERIFY(!importModel(folder.write("a." + format.ending, *writeModel(colourfulRamp(), format)), {},
                                 stop.get_token()));
        }
    }

    void aModelThatIsCutShortIsAnErrorWithItsPlace() {
        for (const ModelFormat& format : modelFormats()) {
            const test::ScratchFolder folder;
            QByteArray bytes = *writeModel(colourfulRamp(), format);
            bytes.truncate(format.ending == "obj" ? bytes.lastIndexOf(' ') : bytes.size() * 2 / 3);
            const Result<ImportedModel> model = importModel(folder.write("a." + format.ending, bytes));
            QVERIFY2(!model, qPrintable(format.ending));
            QVERIFY2(model.error().contains(QRegularExpression("(Line|byte) [0-9]+")), qPrintable(model.error()));
        }
    }

    void aModellersYBecomesZ() {
        const test::ScratchFolder folder;
        const Faces faces =
            importModel(folder.write("quad.obj", "v 0 2.1 0\nv 1 2.1 0\nv 1 2.1 -3\nv 0 2.1 -3\nf 1 2 3 4\n"),
                        {.scale = 2})
                ->faces;
        QCOMPARE(faces.size(), 2U);
        QCOMPARE(faces[0].normal, kUp);
        QCOMPARE(meshOf(faces)->bounds().high, Vec3(2, 6, 4.2));
    }

    void aBadModelIsRefusedByName() {
        const test::ScratchFolder folder;
        for (const QString& path :
             {folder.write("a.obj", "v 0 0 0\nf 1 2 9\n"), folder.write("b.glb", "glTF"), folder.path("c.ply")})
            QVERIFY(importModel(path).error().contains(QFileInfo(path).fileName()));
    }

    void aNewSceneIsFaultlessAndOverwritesNothing() {
        const test::ScratchFolder folder;
        folder.write("First.trx", "mine");
        QVERIFY(writeInto(folder.path(), newSceneFiles(folder.path(), "first.scene")));
        MeshCache cache;
        const LoadedScene loaded = *LoadedScene::read(folder.path("first.scene"), {}, cache);
        QCOMPARE(loaded.scene.worldMesh, "first_2.trx");
        QCOMPARE(test::codes(checkScene(SceneFile::parse(Text(folder.read("first.scene"))), loaded, {})), {});
    }

    void aLevelSetIsGatheredFlatWithItsNamesMended() {
        const test::ScratchFolder folder;
        folder.write("in/my a.scene", QByteArray(fixtures::kScene).replace("ball.trx", "../Deck.trx"));
        for (const char* name : {"in/deck.trx", "in/PIN.TRX", "Deck.trx"})
            folder.write(name, name);
        Files files;
        files.setOpenText(folder.path("in/deck.trx"), Text("unsaved"));
        QVERIFY(
            writeInto(folder.path("out"), *collectLevelSet(SceneList::parse(Text("numscenes 1\nscene in/my a.scene")),
                                                           folder.path(), files)));
        QCOMPARE(folder.read("out/scenelist.txt"), "numscenes 1\nscene my_a.scene");
        QCOMPARE(folder.read("out/my_a.scene"), QByteArray(fixtures::kScene).replace("ball.trx", "Deck_2.trx"));
        QCOMPARE(folder.read("out/deck.trx"), "unsaved");
        QCOMPARE(folder.read("out/Deck_2.trx"), "Deck.trx");
        QCOMPARE(folder.read("out/pin.trx"), "in/PIN.TRX");
    }

    void aLevelSetWithAMissingFileIsNotGathered() {
        const test::ScratchFolder folder;
        folder.write("a.scene", fixtures::kScene);
        QVERIFY(collectLevelSet(SceneList::parse(Text("numscenes 1 scene a.scene")), folder.path(), {})
                    .error()
                    .contains("deck.trx"));
    }
};

TRIPTYCH_TEST(ExchangeTest)

} // namespace triptych::bowling

#include "exchange_test.moc"
