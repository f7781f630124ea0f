#include "core/ultrapool/play/simulation.h"
#include "core/ultrapool/selfplay/computer_player.h"
#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/selfplay/verdict.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class SelfPlayTest : public QObject {
    Q_OBJECT

    static SharedTable mirrored() {
        return tableOf("P__________P|____________|___1____2___|____________|___1____2___|____________|P__________P");
    }

private slots:
    void theIntervalIsWilsons() {
        const Rate rate = Rate::of(110, 200);
        QCOMPARE(qRound(rate.low * 1000), 481);
        QCOMPARE(qRound(rate.high * 1000), 617);
    }

    void aMirroredTableIsEvenOnceTheOrderIsTurned() {
        const Tally tally = playTable({.layout = mirrored()->layout, .games = 100, .threads = 2});
        const Rate first = Rate::of(tally.turnedWins[1], tally.turnedDecided);
        QVERIFY(first.low < 0.5 && first.high > 0.5);
        QCOMPARE(tally.unfinished, 0);
        QVERIFY(!test::codes(judgeTable(*mirrored(), tally)).contains("lopsided"));
    }

    void fiveBallsBeatOne() {
        const SharedTable table =
            tableOf("P__________P|________2___|______2___2_|___1________|______2___2_|____________|P__________P");
        const Tally tally = playTable({.layout = table->layout, .games = 30, .threads = 2});
        QVERIFY(tally.winRate(2).low > 0.7);
        QCOMPARE(test::codes(judgeTable(*table, tally)), QStringList{"lopsided"});
    }

    void aPlayerWhoIsLeftOutIsNamedWithThePanelsFigure() {
        const SharedTable table = tableOf("P_1_2_3_4_P");
        Tally tally(*table->layout, {1, 2, 3, 4});
        tally.games = tally.turnedGames = 200;
        tally.turnedDecided = 170;
        tally.turnedWins = {0, 50, 50, 20, 50};
        QVERIFY(judgeTable(*table, tally).at(0).message.contains("player 3, who wins 10%"));
        tally.turnedWins = {0, 45, 45, 35, 45};
        QVERIFY(judgeTable(*table, tally).empty());
    }

    void aTableWithNoPocketNeverEnds() {
        const SharedTable table = tableOf("______|_1__2_|______");
        const Tally tally = playTable({.layout = table->layout, .games = 10, .threads = 2});
        QCOMPARE(tally.unfinished, 10);
        QCOMPARE(test::codes(judgeTable(*table, tally)), QStringList{"games-do-not-end"});
    }

    void whatIsWalledOffIsNeverTouched() {
        const SharedTable table = tableOf("P______R_+|__1__2_R__|P______R_P");
        const Tally tally = playTable({.layout = table->layout, .games = 10});
        QCOMPARE(untouchedBlocks(tally), (std::vector{table->layout->blockAt({9, 0}), table->layout->blockAt({9, 2})}));
        QCOMPARE((tally.heat[{8, 1}]), 0U);
        QVERIFY((tally.heat[{3, 1}]) > 0);
    }

    void theResultFollowsTheSeedAndNotTheThreads() {
        const auto heat = [](quint32 seed, int threads) {
            return playTable({.layout = mirrored()->layout, .games = 6, .seed = seed, .threads = threads}).heat;
        };
        QVERIFY(heat(7, 1) == heat(7, 3));
        QVERIFY(heat(7, 1) != heat(8, 1));
    }

    void aStopKeepsTheGamesSoFar() {
        const std::stop_source stop;
        const Tally tally =
            playTable({.layout = mirrored()->layout}, stop.get_token(), [&](const Tally&) { stop.request_stop(); });
        QCOMPARE(tally.games, 1);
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

    void fullSkillBeatsChanceNineTimesInTen() {
        const SharedTableLayout layout = mirrored()->layout;
        QRandomGenerator random(1);
        int wins = 0;
        for (int game = 0; game < 40; ++game) {
            const int computer = 1 + game % 2;
            GamePosition position = GamePosition::opening(*layout);
            for (int turn = 0; turn < 200 && !position.isOver(); ++turn) {
                Simulation shot(layout, position.balls,
                                position.turn == computer ? ComputerPlayer().choose(layout, position, {}, random)
                                                          : randomShot(position, {}, random),
                                {});
                shot.finish();
                position = position.after(shot.balls());
            }
            wins += position.winner() == computer ? 1 : 0;
        }
        QVERIFY2(wins >= 36, qPrintable(QString::number(wins)));
    }
};

TRIPTYCH_TEST(SelfPlayTest)

} // namespace triptych::ultrapool

#include "self_play_test.moc"
