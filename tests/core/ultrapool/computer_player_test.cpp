#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/player/computer_player.h"
#include "core/ultrapool/player/position_value.h"
#include "core/ultrapool/player/shot_predictor.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class ComputerPlayerTest : public QObject {
    Q_OBJECT

    /// Returns the share of 100 opening shots at this strength after which `holds` is true of the balls.
    template <typename Predicate>
    static double shareOfShots(const QString& rows, Strength strength, const Predicate& holds) {
        const SharedTableLayout layout = layoutOf(rows);
        const GamePosition opening = GamePosition::opening(*layout);
        QRandomGenerator random(1);
        int count = 0;
        for (int shot = 0; shot < 100; ++shot) {
            Simulation simulation(layout, opening.balls, computerShot(traitsOf(strength), *layout, opening, {}, random),
                                  {});
            simulation.finish();
            count += holds(opening.after(simulation.balls())) ? 1 : 0;
        }
        return count / 100.0;
    }

private slots:
    void itSeldomSinksItsOwnBall() {
        for (const Strength strength : kStrengths) {
            const double share = shareOfShots("PP______|PP______|1______2", strength,
                                              [](const GamePosition& after) { return after.ballsLeft(1) == 0; });
            QVERIFY2(share <= (strength == Strength::Beginner ? 0.15 : 0.08),
                     qPrintable(keyOf(strength) + ' ' + QString::number(share)));
        }
    }

    void itTakesAnEasyPot() {
        const auto wins = [](const GamePosition& after) { return after.winner() == 1; };
        QVERIFY(shareOfShots("__________|________PP|___1__2_PP|__________", Strength::Good, wins) >= 0.95);
    }

    void aStrongerPlayerPotsMore() {
        const auto pots = [](Strength strength) {
            return shareOfShots("PP______________|PP______________|________________|______2_________|________________|_"
                                "_______________|_____________1__|________________",
                                strength, [](const GamePosition& after) { return after.winner() == 1; });
        };
        QVERIFY(pots(Strength::Expert) > pots(Strength::Beginner) + 0.2);
    }

    void aBallLeftBeforeAPocketIsWorthLess() {
        const auto value = [](const QString& rows) {
            const SharedTableLayout layout = layoutOf(rows);
            QRandomGenerator random(1);
            const Neighbourhood nearby = neighbourhoodOf(*layout, GamePosition::opening(*layout), random);
            return positionValue(nearby, nearby.balls, 0.02, 1, 0);
        };
        QVERIFY(value("P_1__2_____") < 0.1);
        QCOMPARE(value("P_1B_2_____"), 0.5);
    }

    void thePredictorAgreesWithTheSimulation_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<double>("least");
        QTest::newRow("cushions and pockets")
            << "PP________PP|____________|__1_____2___|____________|____________|PP________PP" << 0.9;
        QTest::newRow("solids") << "P___________|_____BB_____|__1__BB___2_|____________|___RR_______|___________P"
                                << 0.8;
        QTest::newRow("sizes") << "P___________|____++______|__1_++__2___|____________|_--_________|___________P"
                               << 0.85;
        QTest::newRow("pulses") << "P___________|____GG______|__1_GG____2_|____________|_gg_________|___________P"
                                << 0.6;
    }

    void thePredictorAgreesWithTheSimulation() {
        QFETCH(QString, rows);
        QFETCH(double, least);
        const SharedTableLayout layout = layoutOf(rows);
        QRandomGenerator random(1);
        const Neighbourhood nearby = neighbourhoodOf(*layout, GamePosition::opening(*layout), random);
        const Constants constants;
        ShotPredictor predictor(nearby, constants);
        int agreed = 0;
        for (int tried = 0; tried < 100; ++tried) {
            const Shot shot{0, {random.bounded(12.0) - 6, random.bounded(12.0) - 6}};
            Simulation simulation(layout, nearby.balls, shot, constants);
            simulation.finish();
            const auto alike = [](const BallState& one, const BallState& other) {
                return one.pocketed == other.pocketed && lengthOf(one.position - other.position) < 1;
            };
            agreed += std::ranges::equal(predictor.predict(shot), simulation.balls(), alike) ? 1 : 0;
        }
        QVERIFY2(agreed >= least * 100, qPrintable(QString::number(agreed)));
    }

    void itPlaysALegalShotOnAnyTable() {
        QRandomGenerator random(1);
        for (int tried = 0; tried < 150; ++tried) {
            const auto layout = std::make_shared<TableLayout>(randomCells(random, "PRBGg+-123"));
            const GamePosition opening = GamePosition::opening(*layout);
            const Shot shot = computerShot(traitsOf(kStrengths[tried % 3]), *layout, opening, {}, random);
            QVERIFY(opening.mayShoot(shot.ball));
            QVERIFY(std::isfinite(lengthOf(shot.velocity)) && !shot.velocity.isNull());
        }
    }
};

TRIPTYCH_TEST(ComputerPlayerTest)

} // namespace triptych::ultrapool

#include "computer_player_test.moc"
