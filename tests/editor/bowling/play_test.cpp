#include "editor/bowling/playtest/throw_chart.h"
#include "editor/bowling/playtest/throws_panel.h"
#include "editor/shell/look/banner.h"
#include "tests/editor/bowling/bowling_window.h"
#include "tests/support/test.h"
#include <QAbstractButton>
#include <QLabel>

namespace triptych::bowling {

class PlayTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BowlingWindow> m_window;

    QString score() { return m_window->find<QLabel>("score")->text(); }
    const Session& session() { return *m_window->play().session(); }
    void pullAndLetGo() { test::dragMouse(m_window->find<QWidget>("playView"), {{100, 20}, {100, 80}, {100, 140}}); }

private slots:
    void init() {
        m_window = std::make_unique<BowlingWindow>();
        m_window->folder().write("scenelist.txt", "numscenes 2 scene a.scene scene b.scene");
        m_window->folder().write("b.scene", m_window->folder().read("a.scene"));
        m_window->openScene();
    }
    void cleanup() { m_window.reset(); }

    void aThrowClearsTheSceneAndLeadsToTheNext() {
        QCOMPARE(score(), "Pins left 2 · Throws 0");
        pullAndLetGo();
        QTRY_COMPARE_WITH_TIMEOUT(score(), "Pins left 0 · Throws 1", 30'000);
        QTRY_VERIFY(!m_window->play().trail().empty());
        m_window->find<Banner>("cleared")->findChildren<QAbstractButton*>().back()->click();
        QTRY_COMPARE(m_window->document().name(), "b.scene");
    }

    void undoInThePaneTakesBackTheThrowAndNoEdit() {
        m_window->type("scene.lowerBound", "-3");
        pullAndLetGo();
        m_window->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(score(), "Pins left 2 · Throws 0");
        QCOMPARE(m_window->scene().lowerBound, -3);
    }

    void restartWorksFromTheViewport() {
        pullAndLetGo();
        m_window->viewport().setFocus();
        m_window->press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(score(), "Pins left 2 · Throws 0");
    }

    void oneKeyPlaysTheLastThrowOnTheChangedScene() {
        pullAndLetGo();
        const Vec3 velocity = session().states()[kBall].velocity;
        m_window->sceneDocument().change("Move", [](Scene& scene) { scene.bodies[kBall].location.x = 2; });
        QCOMPARE(session().throwsUsed(), 0);
        m_window->trigger("play.pause");
        m_window->press(Qt::Key_F6);
        QVERIFY(glm::distance(session().states()[kBall].velocity, velocity) < 0.5);
        QVERIFY(std::abs(session().states()[kBall].position.x - 2) < 1e-6);
    }

    void theTrailFollowsADragBeforeItEnds() {
        pullAndLetGo();
        m_window->sceneDocument().selectItems({kBall});
        m_window->dragHandle(Gizmo::Mode::Move, Gizmo::Handle::X, {2, 0, 0}, false);
        QTRY_VERIFY(m_window->play().trail().size() > 40 && m_window->play().trail().front().x == 2);
        QCOMPARE(m_window->scene().ball().location.x, 0);
    }

    void aFlickThrowsAndARightClickPutsTheBallBack() {
        m_window->trigger("play.flick");
        auto* view = m_window->find<QWidget>("playView");
        test::dragMouse(view, {{100, 100}, {110, 80}, {120, 60}});
        const Vec3 velocity = session().states()[kBall].velocity;
        QVERIFY(velocity.y > 0 && std::abs(velocity.x / velocity.y - 0.5) < 0.01);
        test::dragMouse(view, {{100, 100}}, Qt::RightButton);
        QVERIFY(session().canThrow());
    }

    void theKeyboardAloneCanThrow() {
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space})
            m_window->press(key);
        QVERIFY(session().states()[kBall].velocity.x > 0);
    }

    void aMissingCollisionMeshIsAMessage() {
        m_window->sceneDocument().change("Mesh", [](Scene& scene) { scene.collisionMesh = "gone.trx"; });
        QTRY_VERIFY(m_window->find<QWidget>("playView")->findChild<QLabel*>("notice")->text().contains("gone.trx"));
        QCOMPARE(m_window->problemCodes(), {"missing-mesh"});
    }

    void aClickOnTheMapPlaysThatThrow() {
        m_window->trigger("bowling.search");
        const Findings& findings = m_window->find<ThrowsPanel>()->findings();
        QTRY_COMPARE_WITH_TIMEOUT(findings.best().pinsDown, 2, 30'000);
        m_window->trigger("bowling.search");
        auto* chart = m_window->find<ThrowChart>();
        test::dragMouse(chart, {chart->rectOf(findings.bestCell).center().toPoint()});
        QTRY_COMPARE_WITH_TIMEOUT(score(), "Pins left 0 · Throws 1", 30'000);
    }

    void aPinThatNoThrowReachesIsAProblemUntilItIsMoved() {
        Faces withShelf = facesOf(*m_window->sceneDocument().loaded().world());
        withShelf.push_back(Face::of({{{-3, 4, 20}, {3, 4, 20}, {0, 9, 20}}}, {}));
        m_window->folder().write("high.trx", writeMesh(withShelf));
        m_window->sceneDocument().change("Raise", [](Scene& scene) {
            scene.collisionMesh = "high.trx";
            scene.bodies[2].location.z = 20.5;
        });
        m_window->trigger("bowling.search");
        QTRY_COMPARE_WITH_TIMEOUT(test::codes(m_window->document().problems()), QStringList("unreached-pin"), 90'000);
        m_window->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(m_window->problemCodes(), {});
    }
};

TRIPTYCH_TEST(PlayTest)

} // namespace triptych::bowling

#include "play_test.moc"
