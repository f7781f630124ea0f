#include "core/ultrapool/play/match.h"
#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/verdict/verdict.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class SelfPlayTest : public QObject {
    Q_OBJECT

    static SharedTableLayout mirrored() {
        return layoutOf("P__________P|____________|___1____2___|____________|___1____2___|____________|P__________P");
    }

private slots:
    void theIntervalIsWilsons() {
        const Rate rate = Rate::of(110, 200);
        QCOMPARE(qRound(rate.low * 1000), 481);
        QCOMPARE(qRound(rate.high * 1000), 617);
    }

    void aMirroredTableIsEvenOnceTheOrderIsTurned() {
        const Tally tally = playTable({.layout = mirrored(), .threads = 2}, {.asPlayed = 20, .turned = 300});
        QVERIFY(largestBias(tally.turned, tally.players) < 0.16);
        QCOMPARE(tally.unfinished, 0);
    }

    void whatIsWalledOffIsNeverTouched() {
        const SharedTableLayout layout = layoutOf("P______R_+|__1__2_R__|P______R_P");
        const Tally tally = playTable({.layout = layout}, {20, 20});
        QCOMPARE(tally.untouchedBlocks(), (std::vector{layout->blockAt({9, 0}), layout->blockAt({9, 2})}));
        QCOMPARE((tally.heat[1][{8, 1}]), 0U);
        QVERIFY((tally.heat[1][{3, 1}]) > 0);
        QVERIFY(tally.heat[1] != tally.heat[2]);
    }

    void theResultFollowsTheSeedAndNotTheThreads() {
        const auto play = [](quint32 seed, int threads) {
            const Tally tally = playTable({.layout = mirrored(), .seed = seed, .threads = threads}, {6, 6, 3});
            return std::tuple(tally.heat, tally.atOtherStrengths, tally.typicalGame());
        };
        QVERIFY(play(7, 1) == play(7, 3));
        QVERIFY(play(7, 1) != play(8, 1));
    }

    void theTypicalGamePlaysOutAlikeInThePlayTest() {
        const SelfPlay request{.layout = mirrored()};
        const Tally tally = playTable(request, {21, 0});
        Match match;
        match.setTable(request.layout);
        for (const Shot& shot : shotsOfGame(request, tally.typicalGame())) {
            QVERIFY(match.shoot(shot));
            match.advance(100'000);
        }
        QCOMPARE(match.position().winner(), tally.asPlayed.wins[1] >= tally.asPlayed.wins[2] ? 1 : 2);
    }

    void aStopKeepsTheGamesSoFar() {
        const std::stop_source stop;
        const Tally tally =
            playTable({.layout = mirrored()}, {}, stop.get_token(), [&](const Tally&) { stop.request_stop(); });
        QCOMPARE(tally.asPlayed.games, 1);
    }

    void aStopEndsAShotOnATableFullOfBalls() {
        const auto layout = std::make_shared<TableLayout>(Cells({128, 128}, ballCode(1)));
        const std::stop_source stop;
        Simulation simulation(layout, openingBalls(*layout), {0, {20, 20}}, {}, stop.get_token());
        simulation.step();
        stop.request_stop();
        simulation.finish();
        QVERIFY(simulation.wasStopped());
        QCOMPARE(simulation.seconds(), 1.0 / 240);
    }
};

TRIPTYCH_TEST(SelfPlayTest)

} // namespace triptych::ultrapool

#include "self_play_test.moc"
