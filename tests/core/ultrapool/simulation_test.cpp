#include "core/ultrapool/play/forecast.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class SimulationTest : public QObject {
    Q_OBJECT

    static constexpr Constants kNoLoss{.drag = 0, .damping = 0, .bounce = 1, .topSpeed = 100};

    static std::unique_ptr<Simulation> shoot(const SharedTableLayout& layout, QPointF velocity,
                                             const Constants& constants = kNoLoss) {
        return std::make_unique<Simulation>(layout, openingBalls(*layout), Shot{0, velocity}, constants);
    }

    static std::unique_ptr<Simulation> untilEvents(const QString& rows, QPointF velocity, size_t count = 1,
                                                   const Constants& constants = kNoLoss) {
        std::unique_ptr<Simulation> simulation = shoot(layoutOf(rows), velocity, constants);
        while (simulation->events().size() < count && simulation->seconds() < 60)
            simulation->step();
        return simulation;
    }

    static bool isNear(QPointF one, QPointF other) { return lengthOf(one - other) < 1e-6; }

    static double energyOf(const Balls& balls) {
        double energy = 0;
        for (const BallState& ball : balls)
            energy += ball.mass() * QPointF::dotProduct(ball.velocity, ball.velocity) / 2;
        return energy;
    }

    static QPointF anyShot(QRandomGenerator& random, double speed) {
        const double angle = random.bounded(2 * M_PI);
        return QPointF(std::cos(angle), std::sin(angle)) * speed;
    }

private slots:
    void aHeadOnHitHandsOverTheSpeed() {
        for (const double speed : {0.1, 5.0, 100.0}) {
            const auto hit = untilEvents("1_2____", {speed, 0});
            QVERIFY(isNear(hit->balls()[0].velocity, {}));
            QVERIFY(isNear(hit->balls()[1].velocity, {speed, 0}));
        }
    }

    void aHitPassesDownARowOfBalls() {
        const auto hit = untilEvents("1_222______", {10, 0}, 6);
        QVERIFY(isNear(hit->balls()[3].velocity, {10, 0}));
    }

    void angleInIsAngleOut() {
        for (const double speed : {0.1, 1.0, 15.0}) {
            const QPointF in = QPointF(3, -4) * speed;
            QVERIFY(isNear(untilEvents("______|______|1_____", in)->balls()[0].velocity, {in.x(), -in.y()}));
        }
        const QPointF out = untilEvents("______|______|1_____", {3, -4}, 1, {})->balls()[0].velocity;
        QVERIFY(std::abs(out.y() / out.x() - 4.0 / 3) < 1e-6);
    }

    void aReflecterReversesAndDoesNotMirror() {
        QVERIFY(isNear(untilEvents("1__R|___R|___R|___R", {4, 3})->balls()[0].velocity, {-4, -3}));
    }

    void aBallRollsPastAReflecterBesideIt() {
        QCOMPARE(untilEvents("RRRRR|1____", {4, 0})->events().at(0).met, Event::Met::Cushion);
    }

    void aBumperIsRoundAndALongOneIsACapsule() {
        const QPointF glanced = untilEvents("______|1__BB_|___BB_|______", {5, 0})->balls()[0].velocity;
        QVERIFY(glanced.y() < -1);
        QVERIFY(std::abs(lengthOf(glanced) - 5) < 1e-6);
        QVERIFY(isNear(untilEvents("1______|_______|BBBBBBB", {2, 1})->balls()[0].velocity, {2, -1}));
    }

    void aPocketTakesABallByItsCentre() {
        const auto sunk = untilEvents("1__P_", {5, 0});
        QVERIFY(sunk->balls()[0].pocketed);
        QCOMPARE(sunk->balls()[0].cell(), QPoint(3, 0));
        QVERIFY(sunk->isStill());
    }

    void aWellPullsAllBallsAndARepulserPushes() {
        for (const auto& [symbol, sign] : {std::pair('G', -1), std::pair('g', 1)}) {
            const auto pulse = untilEvents(QString("1__%1______2______").arg(symbol), {5, 0});
            QCOMPARE(pulse->blockStates().at(0), BlockState::Active);
            pulse->step();
            QVERIFY(pulse->balls()[1].velocity.x() * sign > 0);
        }
    }

    void aWellPulsesOnceInATurn() {
        const auto shot = shoot(layoutOf("1_G_"), {25, 0}, {});
        shot->finish();
        QVERIFY(std::ranges::count(shot->events(), Event::Met::Cushion, &Event::met) > 3);
        QCOMPARE(std::ranges::count(shot->events(), Event::Met::Block, &Event::met), 1);
        QCOMPARE(shot->blockStates().at(0), BlockState::Recharging);
    }

    void sizeChangesOnceForEachEntryWithinItsLimits() {
        const QString blank(24, '_');
        const auto sizeAfter = [&](const QString& row, size_t entries) {
            return untilEvents(blank + '|' + row + '|' + blank, {9, 0}, entries)->balls()[0];
        };
        QCOMPARE(sizeAfter("1_++++", 2).radius, 0.625);
        QCOMPARE(sizeAfter("1_++++", 1).mass(), 1.5625);
        QCOMPARE(sizeAfter("1_+_+_+_+_+", 5).radius, 0.9);
        QCOMPARE(sizeAfter("1_-_-_-_-_-", 5).radius, 0.25);
    }

    void aBallRollsAsFarAsTheConstantsSay() {
        const auto shot = shoot(layoutOf("1" + QString(30, '_')), {Constants().speedToReach(20), 0}, {});
        shot->finish();
        QVERIFY(std::abs(shot->balls()[0].position.x() - 20.5) < 0.1);
    }

    void energyNeverGrowsWithoutAWell() {
        QRandomGenerator random(1);
        for (int table = 0; table < 150; ++table) {
            const auto shot = shoot(std::make_shared<TableLayout>(randomCells(random, "1223RB+-")), anyShot(random, 30),
                                    {.drag = 0.1, .damping = 0, .bounce = 1});
            for (double energy = energyOf(shot->balls()); shot->seconds() < 1.5;) {
                shot->step();
                const double before = std::exchange(energy, energyOf(shot->balls()));
                QVERIFY2(energy <= before + 1e-9,
                         qPrintable(QString("table %1: %2 to %3").arg(table).arg(before).arg(energy)));
            }
        }
    }

    void nothingLeavesTheTableAtTopSpeed() {
        QRandomGenerator random(2);
        for (int table = 0; table < 60; ++table) {
            const auto layout = std::make_shared<TableLayout>(randomCells(random, "122B--"));
            const auto shot = shoot(layout, anyShot(random, 1e9));
            while (shot->seconds() < 0.5) {
                shot->step();
                for (const BallState& ball : shot->balls()) {
                    const double clear = ball.radius * 0.7;
                    QVERIFY(QRectF(QPointF(), layout->size())
                                .adjusted(clear, clear, -clear, -clear)
                                .contains(ball.position));
                }
            }
        }
    }

    void aThousandShotsOnRandomTablesEnd() {
        QRandomGenerator random(3);
        for (int table = 0; table < 1000; ++table) {
            const auto shot = shoot(std::make_shared<TableLayout>(randomCells(random, "123PRBGg+-")),
                                    anyShot(random, 1 + random.bounded(29.0)), {});
            while (!shot->isStill() && shot->seconds() < 60)
                shot->step();
            QVERIFY2(shot->isStill(), qPrintable(QString::number(table)));
        }
    }

    void theSameShotGivesTheSameResultAndTheForecastIsIt() {
        QRandomGenerator random(4);
        for (int table = 0; table < 20; ++table) {
            const auto layout = std::make_shared<TableLayout>(randomCells(random, "1223PRBGg+-"));
            const QPointF velocity = anyShot(random, 25);
            const auto first = shoot(layout, velocity, {});
            const auto second = shoot(layout, velocity, {});
            first->finish();
            second->finish();
            QVERIFY(first->events() == second->events());
            QVERIFY(first->balls() == second->balls());
            QVERIFY(forecast(layout, openingBalls(*layout), {0, velocity}, {}).end == first->balls());
        }
    }
};

TRIPTYCH_TEST(SimulationTest)

} // namespace triptych::ultrapool

#include "simulation_test.moc"
