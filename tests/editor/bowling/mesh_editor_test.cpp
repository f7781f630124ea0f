#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/mesh_work.h"
#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"
#include "tests/support/window/dialog_answer.h"
#include <QComboBox>

namespace triptych::bowling {

class MeshEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BowlingWindow> m_window;
    static constexpr Vec3 kOnLane{-1, -3, 0};

    int faceOnLane() { return m_window->mesh().pick({kOnLane + kUp, -kUp})->face; }

private slots:
    void init() {
        m_window = std::make_unique<BowlingWindow>();
        m_window->openMesh();
    }
    void cleanup() { m_window.reset(); }

    void paintingAFaceChangesItsColoursAlone() {
        const QByteArray before = m_window->text();
        const Span span = m_window->mesh().spanOf(faceOnLane());
        m_window->find<ColourButton>("mesh.colour")->showColour({1, 2, 3});
        m_window->press(Qt::Key_B);
        m_window->click(kOnLane);
        QCOMPARE(m_window->text(), before.first(span.begin) +
                                       span.in(before).toByteArray().replace("200, 150, 100", "1, 2, 3") +
                                       before.sliced(span.end));
        m_window->trigger("bowling.lookGame");
        QCOMPARE(m_window->viewport().picture().pixel(m_window->pixelOf({-1, -6.5, 0})), qRgb(1, 2, 3));
    }

    void aStrokeIsOneStepAndLeavesNoGaps() {
        m_window->find<ColourButton>("mesh.colour")->showColour({1, 2, 3});
        m_window->press(Qt::Key_B);
        test::dragMouse(&m_window->viewport(), {m_window->pixelOf({2, -7, 0}), m_window->pixelOf({2, 7, 0})});
        QCOMPARE(m_window->document().undoStack().count(), 1);
        QCOMPARE(m_window->text().count("[1, 2, 3]"), 12);
    }

    void aVertexMovesWithAllItsCornersAndShowsInTheOpenScene() {
        m_window->openScene();
        const SceneDocument& scene = m_window->sceneDocument();
        m_window->openMesh();
        m_window->press(Qt::Key_V);
        m_window->click({0, 0, 0});
        QCOMPARE(m_window->meshDocument().selectedItems().size(), 6U);
        m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::Z, {0, 0, 2});
        QCOMPARE(m_window->text().count("[0.0, 0.0, 2.0]"), 6);
        QCOMPARE(m_window->problemCodes(), {});
        const MeshPtr moved = m_window->meshDocument().mesh();
        QTRY_COMPARE(m_window->play().session()->match().playable().ground, moved);
        // The scene's tab takes the mesh up when it comes to the front.
        m_window->tabs().openFile(scene.path());
        QTRY_COMPARE(scene.loaded().world(), moved);
    }

    void facesAreExtrudedDividedFlippedAndDeleted() {
        const int before = m_window->mesh().faceCount();
        m_window->click(kOnLane);
        m_window->press(Qt::Key_E);
        QCOMPARE(m_window->mesh().faceCount(), before + 6);
        m_window->press(Qt::Key_D);
        QCOMPARE(m_window->meshDocument().selectedItems().size(), 4U);
        m_window->press(Qt::Key_X);
        QCOMPARE(m_window->mesh().face(m_window->meshDocument().selectedItems().back()).normal, -kUp);
        m_window->press(Qt::Key_Delete);
        QCOMPARE(m_window->mesh().faceCount(), before + 6 + 6 - 4);
        QCOMPARE(m_window->problemCodes(), {});
        m_window->document().undoStack().setIndex(0);
        QCOMPARE(m_window->text(), m_window->folder().read("a.trx"));
    }

    void aShapeIsAddedByItsMeasuresWhereItIsClicked() {
        m_window->press(Qt::Key_N);
        m_window->find<QComboBox>("shape.kind")->setCurrentIndex(2);
        m_window->type("shape.height", "3");
        m_window->click(kOnLane);
        QCOMPARE(m_window->meshDocument().selectionBounds().high, Vec3(0, -2, 3));
        m_window->type("mesh.size.x", "6");
        QCOMPARE(m_window->meshDocument().selectionBounds().low, Vec3(-4, -4, 0));
    }

    void aBoxOnTheLanesVerticesMovesAwayAlone() {
        const Faces lane = facesOf(m_window->mesh());
        m_window->press(Qt::Key_N);
        m_window->find<QComboBox>("shape.kind")->setCurrentIndex(2);
        m_window->click({1, 1, 0});
        QCoreApplication::processEvents();
        m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::Z, {0, 0, 2});
        QCOMPARE(m_window->meshDocument().selectionBounds().low.z, 1.9999);
        QCOMPARE(facesOf(m_window->mesh(), indexRange(0, std::ssize(lane))), lane);
    }

    void theKeysSelectBySlopeAndThenNothing() {
        m_window->click(kOnLane);
        m_window->press(Qt::Key_K);
        QCOMPARE(m_window->meshDocument().selectionBounds().size(), Vec3(8, 16, 0));
        m_window->press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QVERIFY(m_window->meshDocument().selectedItems().empty());
    }

    void aSoftSelectionTakesItsNeighboursAlong() {
        m_window->press(Qt::Key_V);
        m_window->click({0, 0, 0});
        m_window->type("mesh.softWithin", "8");
        m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::Z, {0, 0, 2});
        QVERIFY(m_window->text().contains("[4.0, 0.0, 1.0]"));
    }

    void facesAreCopiedToAnotherMesh() {
        const Face face = m_window->mesh().face(faceOnLane());
        m_window->click(kOnLane);
        m_window->press(Qt::CTRL | Qt::Key_C);
        m_window->open("b.trx", "numfaces 0\n");
        m_window->trigger("mesh.paste");
        QCOMPARE(facesOf(m_window->mesh()), Faces{face});
    }

    void aModelIsExportedAndImportedAgain() {
        const int before = m_window->mesh().faceCount();
        const QString path = m_window->folder().path("a.ply");
        const test::DialogAnswer answers({path, "OK", path, "OK"});
        m_window->trigger("mesh.export");
        m_window->trigger("mesh.import");
        QCOMPARE(m_window->mesh().faceCount(), 2 * before);
        QCOMPARE(m_window->mesh().face(before), m_window->mesh().face(0));
    }

    void facesOverTheLimitAreRefusedWithAReason() {
        const test::DialogAnswer answer({"OK"});
        m_window->meshDocument().addFaces("Add", Faces(limits::kFaces - m_window->mesh().faceCount() + 1));
        QVERIFY(answer.seen().value(0).contains("faces at most"));
        QCOMPARE(m_window->document().undoStack().count(), 0);
    }

    void aLargeSubdivisionIsOneStepWithItsSelection() {
        m_window->trigger("mesh.selectAll");
        int steps = 0;
        for (; m_window->mesh().faceCount() < 4 * kLeastFacesForAJob; ++steps)
            m_window->trigger("mesh.subdivide");
        QCOMPARE(m_window->document().undoStack().count(), steps);
        QCOMPARE(m_window->meshDocument().selectedItems(), indexRange(0, m_window->mesh().faceCount()));
        QCOMPARE(facesOf(m_window->mesh()), facesOf(Mesh::parse(m_window->document().text())));
    }

    void anImportNamesAMissingTexture() {
        const int before = m_window->mesh().faceCount();
        m_window->folder().write("b.mtl", "newmtl a\nmap_Kd wood.png\n");
        const QString path =
            m_window->folder().write("b.obj", "mtllib b.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        const test::DialogAnswer answers({path, "OK", "Import the Rest"});
        m_window->trigger("mesh.import");
        QVERIFY(answers.seen().join(' ').contains("wood.png"));
        QCOMPARE(m_window->mesh().faceCount(), before + 1);
    }

    void aSceneIsStartedOnTheMesh() {
        m_window->trigger("mesh.newScene");
        QCOMPARE(m_window->document().name(), "a_2.scene");
        QCOMPARE(m_window->scene().collisionMesh, "a.trx");
        QCOMPARE(m_window->problemCodes(), {});
    }

    void everyControlIsDescribed() { QCOMPARE(m_window->undescribedControls(), {}); }
};

TRIPTYCH_TEST(MeshEditorTest)

} // namespace triptych::bowling

#include "mesh_editor_test.moc"
