#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/primitives.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class MatchTest : public QObject {
    Q_OBJECT

    static Match matchOn(const Faces& ground, const std::vector<Body>& bodies, const Constants& constants = {}) {
        return Match(*PlayableScene::of(fixtures::loadedSceneOf(ground, bodies), constants));
    }

    static Match threePins() {
        return matchOn(fixtures::floorOf(6, 20, 2),
                       {{{0, -8, 1}, 1, 6}, {{0, 6, 0.5}, 0.5}, {{-0.6, 7, 0.5}, 0.5}, {{0.6, 7, 0.5}, 0.5}});
    }

private slots:
    void aStepCanBeStoppedWithinItself() {
        // The tiny pin makes a step of a fast throw fall into dozens of parts.
        const LoadedScene loaded =
            fixtures::loadedSceneOf(fixtures::floorOf(8, 20, 4), {{{0, -8, 1}, 1}, {{3, 8, 0.01}, 0.01}});
        Match match(*PlayableScene::of(loaded, {}));
        match.throwBall({0, 40});
        int asked = 0;
        QCOMPARE(match.run(10, [&] { return ++asked == 3; }), 0);
        QCOMPARE(asked, 3);
    }

    void aFastBallDoesNotHopOnSmallFaces() {
        Match match = matchOn(fixtures::floorOf(10, 70, 0.5), {{{0.1, -33, 1}, 1, 4}});
        match.throwBall({1, 30});
        for (int step = 0; step < 480; ++step) {
            match.step();
            QVERIFY(std::abs(match.states()[kBall].position.z - 1) < 0.002);
        }
        QVERIFY(match.states()[kBall].velocity.y > 29);
    }

    void pinsAtRestStay() {
        Match match = threePins();
        QVERIFY(match.run(10) < 0.5);
        for (int pin = 1; pin <= 3; ++pin)
            QVERIFY(glm::distance(match.states()[pin].position, match.playable().bodies[pin].location) < 1e-6);
    }

    void nothingTunnelsAtTopSpeed() {
        // A room with walls of no thickness, a heavy ball and tiny pins.
        Faces room = fixtures::boxAt({}, {10, 10, 4});
        std::ranges::transform(room, room.begin(), flipped);
        for (int degrees = -4; degrees <= 4; ++degrees) {
            Match match =
                matchOn(room, {{{0, -4, 0.2}, 0.2, 5}, {{0, 0, 0.1}, 0.1}, {{0.1, 1, 0.1}, 0.1}}, {.topSpeed = 200});
            match.throwBall({degrees * 3.0, 200});
            match.run(2);
            QVERIFY(degrees != 0 || match.states()[1].struck);
            for (const BodyState& body : match.states())
                QVERIFY(match.playable().ground->bounds().holds(Box::around(body.position, 0)));
        }
    }

    void aBallBouncesBackFromAWall() {
        using fixtures::operator+;
        Match match = matchOn(fixtures::floorOf(10, 20, 1) + fixtures::boxAt({0, 5, 0}, {10, 1, 5}), {{{0, 0, 1}}},
                              {.friction = 0, .groundBounce = 0.5, .rollingDrag = 0});
        match.throwBall({0, 20});
        match.run(0.4);
        QVERIFY(glm::distance(match.states()[kBall].velocity, Vec3(0, -10, 0)) < 0.1);
    }

    void aBallInABowlLosesEnergyAndStaysIn() {
        Match match =
            matchOn(Primitive::standard(Primitive::Shape::Bowl).faces(), {{{0, 0, -0.95}}}, {.throwSeconds = 60});
        match.throwBall({1, 3});
        match.run(60);
        QVERIFY(match.isStill() && match.isBallInPlay());
        QVERIFY(glm::length(Vec2(match.states()[kBall].position)) < 1.5);
    }

    void aFaceIsSolidOnTheSideOfItsNorm() {
        Faces ground = fixtures::floorOf(4, 4, 4);
        for (Face& face : ground)
            face.normal = -kUp;
        Match match = matchOn(ground, {{}, {{0, 0, 1}}});
        match.run(5);
        QVERIFY(match.isCleared());
    }

    void anEmptyMeshIsAMessage() {
        QVERIFY(PlayableScene::of(fixtures::loadedSceneOf({}, {{}}), {}).error().contains("empty"));
    }

    void theSameThrowGivesTheSameResult() {
        Match first = threePins();
        Match second = threePins();
        first.settle();
        // A player who waits changes nothing.
        for (int step = 0; step < 1000; ++step)
            second.step();
        for (Match* match : {&first, &second}) {
            match->throwBall({0.2, 25});
            match->run(20);
        }
        QVERIFY(first.states() == second.states());
        QVERIFY(first.isCleared());
    }

    void theBallIsHeldUntilThrownAndPutBackAfterTenSeconds() {
        Match match = matchOn(fixtures::floorOf(200, 200, 100), {{{0, 0, 3}}});
        match.step();
        QCOMPARE(match.states()[kBall].position, Vec3(0, 0, 3));
        match.throwBall({0, 8});
        QCOMPARE(match.run(60), 10);
        QVERIFY(!match.isBallInPlay());
        QVERIFY(!match.isCleared());
    }
};

TRIPTYCH_TEST(MatchTest)

} // namespace triptych::bowling

#include "match_test.moc"
