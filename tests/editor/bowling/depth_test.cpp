#include "editor/bowling/list/difficulty_panel.h"
#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"

#include <QLabel>

namespace triptych::bowling {

class DepthTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BowlingWindow> m_window;

    Viewport& topView() {
        m_window->press(Qt::Key_8);
        auto* top = m_window->find<Viewport>("topView");
        if (!QTest::qWaitFor([&] { return top->framesDrawn() > 0; }, 30'000))
            qFatal("The top view was never drawn.");
        return *top;
    }

private slots:
    void init() {
        m_window = std::make_unique<BowlingWindow>();
        m_window->openScene();
    }
    void cleanup() { m_window.reset(); }

    void aPinIsDraggedInTheTopView() {
        Viewport& top = topView();
        const auto pixel = [&](const Vec3& point) { return top.view().project(point)->toPoint(); };
        test::dragMouse(&top, {pixel({0.75, 6, 0.5})});
        test::dragMouse(&top, {pixel({0.75, 6, 0.5}), pixel({2.75, 3, 0.5})});
        QCOMPARE(m_window->scene().locationOf(2), Vec3(2.75, 3, 0.5));
        m_window->press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
        QVERIFY(m_window->sceneDocument().selectedItems().empty());
    }

    void theTopViewPansAndNeverOrbits() {
        Viewport& top = topView();
        const Vec3 target = top.camera().target;
        test::dragMouse(&top, {{40, 40}, {80, 90}}, Qt::RightButton);
        QVERIFY(top.camera().target != target && top.camera().pitch == -90);
    }

    void aDragTellsItsDistanceAndAngle() {
        m_window->click({0.75, 6, 0.5});
        m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::X, {2, 0, 0}, false);
        QVERIFY(m_window->editor().readout().endsWith("2 at 90°"));
        QTest::mouseRelease(m_window->window().windowHandle(), Qt::LeftButton);
    }

    void theCameraComesBackAndAnAbsurdOneDoesNot() {
        test::dragMouse(&m_window->viewport(), {{40, 40}, {80, 90}}, Qt::RightButton);
        const Camera camera = m_window->viewport().camera();
        const QVariantMap saved = m_window->editor().saveView();
        m_window->press(Qt::Key_7);
        m_window->editor().restoreView(saved);
        m_window->editor().restoreView({{"viewport", "0 0 nan 0 0 5 1"}});
        m_window->viewport().frameAtFirst();
        QCOMPARE(m_window->viewport().camera(), camera);
    }

    void theCameraOutlastsItsTab() {
        test::dragMouse(&m_window->viewport(), {{40, 40}, {80, 90}}, Qt::RightButton);
        const Camera camera = m_window->viewport().camera();
        m_window->trigger("file.close");
        QTRY_COMPARE(m_window->tabs().all().size(), 0);
        m_window->openScene();
        QCOMPARE(m_window->viewport().camera(), camera);
    }

    void aListShowsHowHardEachSceneIs() {
        m_window->open("scenelist.txt", "numscenes 2 scene a.scene scene gone.scene");
        m_window->trigger("list.judge");
        const std::vector<SceneRating>& ratings = m_window->find<DifficultyPanel>()->ratings();
        QTRY_COMPARE_WITH_TIMEOUT(ratings.size(), 2U, 90'000);
        QVERIFY(ratings[0].sentence.startsWith("A good player clears") && ratings[0].difficulty < 10.0);
        QVERIFY(!ratings[1].difficulty);
    }
};

TRIPTYCH_TEST(DepthTest)

} // namespace triptych::bowling

#include "depth_test.moc"
