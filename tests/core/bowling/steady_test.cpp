#include "core/bowling/play/aim_chooser.h"
#include "core/bowling/play/verdict.h"
#include "tests/core/bowling/fixtures.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class SteadyTest : public QObject {
    Q_OBJECT

    static PlayableScene farPin() {
        return *PlayableScene::of(
            fixtures::loadedSceneOf(fixtures::floorOf(6, 80, 6), {{{0, -38, 1}, 1, 6}, {{0, 38, 0.5}, 0.5}}), {});
    }

private slots:
    void theHandErrsByOneDegreeAndFivePerCent() {
        std::mt19937 random(3);
        Vec2 sum{};
        Vec2 squares{};
        for (const Aim& thrown : erringThrows({10, 20}, 1000, random)) {
            const Vec2 error(thrown.degrees - 10, thrown.speed - 20);
            sum += error / 1000.0;
            squares += error * error / 1000.0;
        }
        QVERIFY(glm::length(sum) < 0.03);
        QVERIFY(glm::distance(squares, Vec2(1, 1)) < 0.05);
    }

    void aWideModestAimBeatsANarrowPerfectOne() {
        const auto pinsFor = [](const Aim& aim) {
            return std::abs(aim.degrees + 10) < 0.2 ? 10 : (std::abs(aim.degrees - 8) < 2 && aim.speed > 20 ? 6 : 0);
        };
        std::mt19937 random(1);
        AimChooser chooser(0.4, 40);
        for (int degrees = -25; degrees < 25; ++degrees) {
            for (int row = 0; row < 16; ++row)
                chooser.add({degrees * 1.0, 1 + 2.5 * row}, pinsFor({degrees * 1.0, 1 + 2.5 * row}));
        }
        for (const int aims : {8, 4, 2}) {
            for (const Aim& thrown : chooser.propose(aims, 100, random))
                chooser.add(thrown, pinsFor(thrown));
        }
        QVERIFY(std::abs(chooser.best().degrees - 8) < 0.8 && chooser.best().speed > 22);
    }

    void theClearRateHoldsForOtherThrows() {
        const Findings findings = searchThrows(farPin(), {.throws = 300});
        Match start(farPin());
        start.settle();
        std::mt19937 random(99);
        std::normal_distribution<double> error;
        const Vec2 aim = findings.steady->velocity;
        int clears = 0;
        for (int index = 0; index < 400; ++index) {
            Match match(start.playable(), start.states());
            const double degrees = degreesOf(aim) + error(random);
            match.throwBall(velocityOf(degrees, glm::length(aim) * (1 + 0.05 * error(random))));
            match.run(20);
            clears += match.isCleared() ? 1 : 0;
        }
        QVERIFY(clears > 200 && clears < 360);
        QVERIFY(std::abs(findings.steady->clearRate() - clears / 400.0) < 0.08);
    }

    void aBallFallsOffAtTheEdgeThatItCrosses() {
        Match match(farPin());
        const std::optional<ThrowPath> path = traceThrow(match, {10, 10});
        QVERIFY(glm::distance(*path->fellAt, Vec3(3, -35, 1)) < 0.5);
        QVERIFY(!path->hitAPin);
    }

    void theVerdictIsOnePlainSentence() {
        const auto verdict = [](int pinsDown, int clears) {
            return verdictOf(
                {.pins = 10, .steady = SteadyThrow{.throws = 400, .pinsDown = pinsDown, .clears = clears}});
        };
        QCOMPARE(verdict(3160, 124),
                 "A good player clears this in one throw about one time in three, and downs 7.9 of 10 on average.");
        QVERIFY(verdict(3160, 20).contains("one time in 20"));
        QVERIFY(verdict(3160, 2).contains("hardly ever"));
        QVERIFY(verdict(0, 0).contains("no pin"));
    }
};

TRIPTYCH_TEST(SteadyTest)

} // namespace triptych::bowling

#include "steady_test.moc"
