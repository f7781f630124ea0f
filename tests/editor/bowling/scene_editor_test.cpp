#include "core/bowling/mesh/mesh_edits.h"
#include "core/text/file_io.h"
#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"
#include "tests/support/waiting.h"
#include "tests/support/window/dialog_answer.h"
#include <QComboBox>
#include <QListWidget>

namespace triptych::bowling {

class SceneEditorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BowlingWindow> m_window;
    static constexpr Vec3 kSecondPin{0.75, 6, 0.5};

private slots:
    void init() {
        m_window = std::make_unique<BowlingWindow>();
        m_window->openScene();
    }
    void cleanup() { m_window.reset(); }

    void aPinIsPickedDraggedAndPutBackByUndo() {
        const QByteArray before = m_window->text();
        m_window->click(kSecondPin);
        QCOMPARE(m_window->sceneDocument().selectedItems(), Indices{2});
        m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::X, {2, 0, 0});
        QCOMPARE(m_window->text(), QByteArray(before).replace("[0.75, 6.0", "[2.75, 6.0"));
        const Camera camera = m_window->viewport().camera();
        m_window->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_window->text(), before);
        QCOMPARE(m_window->viewport().camera(), camera);
    }

    void aDragShowsInThePlayTestAndCanBeCancelled() {
        m_window->click(kSecondPin);
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_Z}) {
            m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::X, {2, 0, 0}, false);
            QCOMPARE(m_window->play().session()->states()[2].position.x, 2.75);
            m_window->press(keys);
            QTest::mouseRelease(m_window->window().windowHandle(), Qt::LeftButton);
            QCOMPARE(m_window->sceneDocument().loaded().scene.locationOf(2), kSecondPin);
            QCOMPARE(m_window->document().undoStack().count(), 0);
        }
    }

    void aBoxSelectsAndDeleteKeepsTheCount() {
        const QPoint middle = m_window->pixelOf({0, 6, 0.5});
        test::dragMouse(&m_window->viewport(), {middle - QPoint(60, 40), middle + QPoint(60, 40)});
        QCOMPARE(m_window->find<QListWidget>("outliner")->selectedItems().size(), 2);
        m_window->press(Qt::CTRL | Qt::Key_D);
        QVERIFY(m_window->text().contains("numPins 4"));
        m_window->press(Qt::Key_Delete);
        QCOMPARE(m_window->text(), m_window->folder().read("a.scene"));
    }

    void aClickPutsARackOnTheSurface() {
        m_window->press(Qt::Key_P);
        m_window->find<QComboBox>("rack.shape")->setCurrentIndex(1);
        m_window->type("rack.count", "6");
        m_window->click({0, -1, 0});
        QCOMPARE(m_window->scene().pinCount(), 8);
        QCOMPARE(m_window->scene().bodies[3], (Body{{0, -1, 0.5}, 0.5, 1, "pin.trx"}));
        QCOMPARE(m_window->problemCodes(), {});
    }

    void pinsOverTheLimitAreRefusedWithAReason() {
        const test::DialogAnswer answer({"OK"});
        m_window->sceneDocument().addPins("Paste", std::vector(limits::kPins - 1, m_window->scene().bodies[1]));
        QVERIFY(answer.seen().value(0).contains("pins at most"));
        QCOMPARE(m_window->document().undoStack().count(), 0);
    }

    void theKeyboardAlonePutsDownAPinAndDragsIt() {
        m_window->press(Qt::Key_7);
        m_window->press(Qt::Key_P);
        m_window->press(Qt::Key_Return);
        QCOMPARE(m_window->scene().pinCount(), 3);
        const Vec3 put = m_window->scene().locationOf(3);
        QCOMPARE(put.z, 0.5);
        m_window->press(Qt::Key_G);
        QTest::keyPress(m_window->window().windowHandle(), Qt::Key_Return);
        m_window->press(Qt::Key_Up);
        m_window->press(Qt::Key_Up);
        QTest::keyRelease(m_window->window().windowHandle(), Qt::Key_Return);
        QCOMPARE(m_window->scene().locationOf(3).x, put.x);
        QVERIFY(m_window->scene().locationOf(3).y > put.y);
        QCOMPARE(m_window->document().undoStack().count(), 2);
    }

    void theKeyboardAloneOrbitsZoomsAndPans() {
        const Camera before = m_window->viewport().camera();
        m_window->press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(m_window->viewport().camera().heading, before.heading - 10);
        for (int presses = 0; presses < 60; ++presses)
            m_window->press(Qt::Key_Right);
        const Camera panned = m_window->viewport().camera();
        QVERIFY(glm::dot(panned.target - before.target, panned.right()) > 1);
        m_window->press(Qt::CTRL | Qt::Key_Equal);
        QVERIFY(m_window->viewport().camera().distance < before.distance);
    }

    void aSceneIsAddedToItsFoldersLevelSetOnce() {
        m_window->trigger("scene.addToLevelSet");
        QCOMPARE(m_window->folder().read("scenelist.txt"), "numscenes 1\nscene a.scene\n");
        for (int times = 0; times < 2; ++times) {
            m_window->open("b.scene", m_window->folder().read("a.scene"));
            m_window->trigger("scene.addToLevelSet");
            QCOMPARE(m_window->text(), "numscenes 2\nscene a.scene\nscene b.scene\n");
        }
    }

    void aPinIsStillAPinAfterAllAreDeleted() {
        for (const QKeyCombination keys :
             {Qt::CTRL | Qt::Key_A, QKeyCombination(Qt::Key_Delete), QKeyCombination(Qt::Key_P)})
            m_window->press(keys);
        m_window->click({0, -1, 0});
        QCOMPARE(m_window->scene().pinCount(), 1);
        QCOMPARE(m_window->scene().bodies[1].mesh, "pin.trx");
    }

    void aResizedPinIsDroppedAndGetsAScaledMesh() {
        m_window->click(kSecondPin);
        m_window->type("body.radius", "0,9");
        QCOMPARE(m_window->problemCodes(), {"mesh-size"});
        m_window->sceneDocument().change("Raise", [](Scene& scene) { scene.bodies[2].location.z = 3; });
        m_window->trigger("scene.drop");
        m_window->trigger("scene.scaledCopy");
        QCOMPARE(m_window->scene().bodies[2], (Body{{0.75, 6, 0.9}, 0.9, 1, "pin_r0_9.trx"}));
        QCOMPARE(m_window->problemCodes(), {});
    }

    void copiedPinsArePastedBesideThemselves() {
        m_window->click(kSecondPin);
        m_window->press(Qt::CTRL | Qt::Key_C);
        m_window->press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(m_window->scene().locationOf(3), Vec3(2, 6, 0.5));
    }

    void theViewportShowsTheFilesColoursAndAChangeOnDisk() {
        const QPoint onLane = m_window->pixelOf({-2, -1, 0});
        QCOMPARE(m_window->viewport().picture().pixel(onLane), qRgb(200, 150, 100));
        QCOMPARE(m_window->problemCodes(), {});
        QVERIFY(writeBytes(m_window->folder().path("a.trx"),
                           m_window->folder().read("a.trx").replace("200, 150, 100", "9, 99, 199")));
        QTRY_COMPARE_WITH_TIMEOUT(m_window->viewport().picture().pixel(onLane), qRgb(9, 99, 199), 20'000);
    }

    void aStillViewportDrawsNothing() {
        QTRY_VERIFY(!m_window->play().session()->isRunning() && m_window->document().problemsAreCurrent());
        QVERIFY(test::comesToRest(
            [this] { return m_window->viewport().framesDrawn() + m_window->find<GlPane>("playView")->framesDrawn(); }));
    }

    void flyingTakesItsKeysAndStopsWhenTheFocusGoes() {
        Viewport& viewport = m_window->viewport();
        const Vec3 start = viewport.camera().target;
        test::dragMouse(&viewport, {{50, 50}}, Qt::RightButton, {}, false);
        QTest::keyPress(m_window->window().windowHandle(), Qt::Key_S);
        QTRY_VERIFY(viewport.camera().target != start);
        QVERIFY(m_window->find<QAction>("bowling.move")->isChecked());
        m_window->find<QListWidget>("outliner")->setFocus();
        const Camera stopped = viewport.camera();
        QVERIFY(test::comesToRest([&] { return viewport.camera(); }));
        QCOMPARE(viewport.camera(), stopped);
        QTest::mouseRelease(m_window->window().windowHandle(), Qt::RightButton);
    }

    void theGamesCameraCanBeLookedThroughAndLeft() {
        const Camera before = m_window->viewport().camera();
        m_window->press(Qt::Key_0);
        QVERIFY(glm::distance(m_window->viewport().camera().eye(), m_window->scene().camera) < 1e-9);
        m_window->press(Qt::Key_0);
        QCOMPARE(m_window->viewport().camera(), before);
    }

    void aCollisionMeshIsMadeFromTheWorldMesh() {
        m_window->trigger("scene.makeCollision");
        QCOMPARE(m_window->scene().collisionMesh, "a_collision.trx");
        QCOMPARE(m_window->problemCodes(), {});
    }

    void everyControlIsDescribed() { QCOMPARE(m_window->undescribedControls(), {}); }

    void saveAsInAnotherFolderOffersTheMeshes() {
        m_window->folder().write("other/.keep", "");
        const test::DialogAnswer answers({m_window->folder().path("other/b.scene"), "Copy Them"});
        m_window->trigger("file.saveAs");
        QCOMPARE(m_window->folder().read("other/a.trx"), m_window->folder().read("a.trx"));
    }

    void aLargeGreyModelIsScaledAndShaded() {
        const test::DialogAnswer answers({"OK", "Scale It by 0.01"});
        m_window->open("lane.obj", "v 0 0 0\nv 400 0 0\nv 0 0 -2000\nv 0 300 0\nf 1 2 3\nf 1 3 4\n");
        QCOMPARE(m_window->mesh().bounds().size(), Vec3(4, 20, 3));
        QVERIFY(m_window->mesh().face(0).colours != m_window->mesh().face(1).colours);
        m_window->trigger("edit.undo");
        QCOMPARE(m_window->mesh().face(0).colours, m_window->mesh().face(1).colours);
    }
};

TRIPTYCH_TEST(SceneEditorTest)

} // namespace triptych::bowling

#include "scene_editor_test.moc"
