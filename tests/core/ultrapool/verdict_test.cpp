#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/verdict/reasons.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/test.h"

#include <numeric>

namespace triptych::ultrapool {

class VerdictTest : public QObject {
    Q_OBJECT

    static WinCounts countsOf(const std::vector<int>& wins) {
        WinCounts counts;
        for (size_t index = 0; index < wins.size(); ++index) {
            counts.wins[index + 1] = wins[index];
            counts.games += wins[index];
        }
        return counts;
    }

    static Verdict verdictOfWins(const std::vector<int>& wins) {
        std::vector<int> players(wins.size());
        std::iota(players.begin(), players.end(), 1);
        return verdictOf(countsOf(wins), players);
    }

    static Tally tallyOf(const Table& table, const std::vector<int>& asPlayed, const std::vector<int>& turned) {
        Tally tally(*table.layout, GamePosition::opening(*table.layout), Strength::Good);
        tally.asPlayed = countsOf(asPlayed);
        tally.turned = countsOf(turned);
        std::ranges::fill(tally.touches, 1);
        return tally;
    }

    static QStringList reasonCodes(const Table& table, const Tally& tally) {
        QStringList codes;
        for (const Reason& reason : reasonsOf(tally, *table.layout))
            codes << reason.code;
        return codes;
    }

private slots:
    void theSentenceNamesThePlayerAndTheOdds() {
        QCOMPARE(sentenceOf(verdictOfWins({54, 142})), "Unfair: player 2 wins about 7 games in 10.");
        QCOMPARE(sentenceOf(verdictOfWins({199, 1})), "Unfair: player 1 wins almost every game.");
        QCOMPARE(sentenceOf(verdictOfWins({120, 120, 40, 120})),
                 "Unfair: player 3 wins about one game in 10, where 1 in 4 would be fair.");
        QCOMPARE(verdictOfWins({208, 192}).fairness, Fairness::Fair);
        QCOMPARE(verdictOfWins({234, 166}).fairness, Fairness::Borderline);
    }

    void fewGamesMakeNoTableUnfairAndNoVerdictSure() {
        QCOMPARE(verdictOfWins({3, 2}).fairness, Fairness::Unknown);
        QCOMPARE(verdictOfWins({14, 6}).fairness, Fairness::Borderline);
        QCOMPARE(verdictOfWins({10, 10}).sureness, Sureness::Unsure);
        QCOMPARE(verdictOfWins({300, 300}).sureness, Sureness::Sure);
    }

    void theReasonIsWhatTakingTurnsTakesAway() {
        const SharedTable table = tableOf("P_1_2_P");
        const Tally first = tallyOf(*table, {150, 50}, {102, 98});
        QCOMPARE(reasonCodes(*table, first), QStringList{"order"});
        QCOMPARE(test::codes(fairnessProblems(*table, first)), QStringList{"first-move-wins"});
        const Tally placed = tallyOf(*table, {54, 142}, {56, 144});
        QCOMPARE(reasonCodes(*table, placed), QStringList{"position"});
        QCOMPARE(test::codes(fairnessProblems(*table, placed)), QStringList{"lopsided"});
    }

    void aTableThatIsUnfairOnlyAsPlayedIsWarnedOf() {
        const SharedTable table = tableOf("P_1_2_P");
        QCOMPARE(test::codes(fairnessProblems(*table, tallyOf(*table, {54, 142}, {100, 100}))),
                 QStringList{"lopsided"});
        QVERIFY(fairnessProblems(*table, tallyOf(*table, {100, 100}, {50, 150})).empty());
    }

    void aStrengthIsNamedOnlyIfItChangesTheVerdictByMoreThanLuck() {
        const SharedTable table = tableOf("P_1_2_P");
        Tally tally = tallyOf(*table, {220, 180}, {100, 100});
        tally.atOtherStrengths = {countsOf({59, 41}), {}, countsOf({80, 20})};
        QCOMPARE(strengthRemarks(tally),
                 QStringList{"Among experts the verdict changes. Unfair: player 1 wins about 8 games in 10."});
    }

    void longGamesAndIdleObjectsAreNamed() {
        const SharedTable table = tableOf("P_1_2_B");
        Tally tally = tallyOf(*table, {50, 50}, {50, 50});
        tally.endings = {{0, 1, 70}};
        tally.touches[1] = 0;
        QCOMPARE(reasonCodes(*table, tally), (QStringList{"drags-on", "untouched"}));
    }

    void aBallBeforeAPocketIsNamed() {
        // Player 1 has a ball more, so that chance cannot make the verdict one about that player's balls.
        const SharedTable table = tableOf("___________1|PP2_1_______|PP__________|____________|________1__2");
        const Tally tally = playTable({.layout = table->layout, .threads = 2}, {60, 60});
        QVERIFY(tally.earlyRisk(1) > 0.8);
        QVERIFY(std::ranges::count(reasonsOf(tally, *table->layout), QRect(2, 1, 1, 1), &Reason::cells) == 1);
    }

    void fiveBallsBeatOne() {
        const SharedTable table =
            tableOf("P__________P|________2___|______2___2_|___1________|______2___2_|____________|P__________P");
        const Tally tally = playTable({.layout = table->layout, .threads = 2}, {40, 40});
        QCOMPARE(verdictOf(tally.asPlayed, tally.players).player, 2);
        QCOMPARE(test::codes(fairnessProblems(*table, tally)), QStringList{"lopsided"});
    }

    void aTableWithNoPocketNeverEnds() {
        const SharedTable table = tableOf("______|_1__2_|______");
        const Tally tally = playTable({.layout = table->layout, .threads = 2}, {10, 0});
        QCOMPARE(verdictOf(tally.asPlayed, tally.players).fairness, Fairness::Undecided);
        QCOMPARE(test::codes(fairnessProblems(*table, tally)), QStringList{"games-do-not-end"});
    }
};

TRIPTYCH_TEST(VerdictTest)

} // namespace triptych::ultrapool

#include "verdict_test.moc"
