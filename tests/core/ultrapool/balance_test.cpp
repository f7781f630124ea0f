#include "core/ultrapool/balance/balance.h"
#include "core/ultrapool/balance/open_cells.h"
#include "core/ultrapool/table/starter_tables.h"
#include "core/ultrapool/table/table_checks.h"
#include "core/ultrapool/verdict/verdict.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class BalanceTest : public QObject {
    Q_OBJECT

    /// Two of player 2's balls lie before pockets.
    static SharedTableLayout lopsided() {
        return layoutOf(
            "PP________________PP|PP________________PP|_2_________B________|____1_______________|_________RR_____2___|_"
            "________RR_________|___1__B_______1_____|_________________2__|PP________________PP|PP________________PP");
    }

    static Fairness fairnessOf(const Cells& cells) {
        const Tally tally =
            playTable({.layout = std::make_shared<TableLayout>(cells), .seed = 99, .threads = 2}, {600, 0});
        return verdictOf(tally.asPlayed, tally.players).fairness;
    }

private slots:
    void oneMoveMendsOneBadBallAndHoldsOnOtherGames() {
        const Balance balance = balanceTable({.layout = lopsided(), .threads = 2}, 1).value();
        QVERIFY(balance.before.share(1) > 0.65);
        QCOMPARE(balance.fair.size(), 1U);
        QCOMPARE(balance.fair[0].moves.size(), 1U);
        const TableLayout after(balance.fair[0].appliedTo(lopsided()->cells()));
        QVERIFY(after.blocks() == lopsided()->blocks() && after.ballCounts() == lopsided()->ballCounts());
        QCOMPARE(fairnessOf(after.cells()), Fairness::Fair);
    }

    void aTableThatTheFirstShotDecidesIsMendedToo() {
        const SharedTableLayout layout =
            layoutOf("PP________PP|PP2_1_____PP|____________|____________|PP________PP|PP________PP");
        const Balance balance = balanceTable({.layout = layout, .threads = 2}, 1).value();
        QCOMPARE(balance.fair.size(), 1U);
        QCOMPARE(fairnessOf(balance.fair[0].appliedTo(layout->cells())), Fairness::Fair);
    }

    void theSearchFollowsTheSeedAndNotTheThreads() {
        QVERIFY(balanceTable({.layout = lopsided(), .threads = 1}, 1) ==
                balanceTable({.layout = lopsided(), .threads = 3}, 1));
    }

    void aStoppedSearchClaimsNothing() {
        const std::stop_source stop;
        const Balance balance = balanceTable({.layout = lopsided()}, 1, stop.get_token(), [&](const Balance&) {
                                    stop.request_stop();
                                }).value();
        QVERIFY(balance.fair.empty());
        QVERIFY(balance.nearest->moves.empty());
    }

    void aTableWithNoRoomIsLeftAsItIs() {
        const Balance balance = balanceTable({.layout = layoutOf("P21")}, 1).value();
        QVERIFY(balance.fair.empty() && balance.nearest->moves.empty());
        QVERIFY(!balanceTable({.layout = layoutOf("P_1_1")}, 1));
    }

    void noBallIsPutWhereItIsWalledOff() {
        const OpenCells open(*layoutOf("P_1R__|__2R__"));
        QCOMPARE(open.count(), 3);
        QVERIFY(!open.contains({4, 0}));
    }

    void ballsArePlacedFairlyOnATableWithNone() {
        const SharedTableLayout empty =
            layoutOf("PP________PP|PP________PP|____________|____________|PP________PP|PP________PP");
        const Balance balance = placeBalls({.layout = empty, .threads = 2}, {2, 2}, 1).value();
        const TableLayout placed(balance.fair.at(0).appliedTo(empty->cells()));
        QCOMPARE(placed.ballCounts(), (ByPlayer<int>{0, 2, 2}));
        QCOMPARE(fairnessOf(placed.cells()), Fairness::Fair);
    }

    void placingNeedsAPocketRoomAndNoBalls() {
        for (const char* rows : {"________", "P___", "P______1"})
            QVERIFY(!placeBalls({.layout = layoutOf(rows)}, {2, 2}, 1));
    }

    void theStartingLayoutsHaveNoProblemsAndAreNotUnfair() {
        for (const StarterTable& starter : starterTables()) {
            const SharedTable table = parseTable(starter.text);
            if (table->layout->balls().empty())
                continue;
            const Tally tally = playTable({.layout = table->layout, .threads = 2}, {300, 0});
            QVERIFY2(checkTable(table).empty() && largestBias(tally.asPlayed, tally.players) < 0.2,
                     qPrintable(starter.name + ' ' + winRatesInWords(tally.asPlayed, tally.players)));
        }
    }
};

TRIPTYCH_TEST(BalanceTest)

} // namespace triptych::ultrapool

#include "balance_test.moc"
