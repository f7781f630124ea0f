#include "core/bowling/play/flick.h"
#include "core/bowling/play/session.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aThrowCanBeTakenBack() {
        Session session(*PlayableScene::of(
            fixtures::loadedSceneOf(fixtures::floorOf(6, 20, 2), {{{0, -8, 1}, 1, 6}, {{0, 6, 0.5}, 0.5}}), {}));
        session.throwBall({0, 20});
        QVERIFY(!session.canThrow());
        session.advance(2000);
        QVERIFY(session.match().isCleared());
        QVERIFY(session.trail().back().y > 10);
        QCOMPARE(session.states()[kBall].position, Vec3(0, -8, 1));
        session.takeBack();
        QCOMPARE(session.throwsUsed(), 0);
        QCOMPARE(pinsLeft(session.states()), 1);
    }

    void aFlickHasTheSpeedOfItsLastMoment() {
        Flick flick;
        flick.note({300, 300}, 0);
        flick.note({0, 300}, 500);
        QVERIFY(flick.velocity(40)->x < 0);
        flick.note({0, 250}, 550);
        flick.note({0, 200}, 600);
        QCOMPARE(flick.velocity(40), Vec2(0, 20));
        flick.note({0, -900}, 610);
        QCOMPARE(flick.velocity(40), Vec2(0, 40));
    }

    void aClickWithAStillMouseThrowsNothing() {
        Flick flick;
        flick.note({5, 5}, 0);
        flick.note({5, 6}, 90);
        QVERIFY(!flick.velocity(40));
    }
};

TRIPTYCH_TEST(SessionTest)

} // namespace triptych::bowling

#include "session_test.moc"
