#include "core/colorban/solver/store/judge.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class JudgeTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "#######/#-----#/#@-$-.#/#######";

    static std::vector<Judgement> verdictsOn(const QByteArray& rows, const QByteArrayList& candidates) {
        std::vector<Judgement> verdicts;
        judge(boardOf(rows), builtInGame("sokoban"), candidates, workLimited(10'000), {}, {},
              [&](const Judgement& known) {
                  if (known.solution.verdict != Verdict::Unknown)
                      verdicts.push_back(known);
              });
        return verdicts;
    }

private slots:
    void theBestWinnerIsTheShortestThatWins() {
        QCOMPARE(bestWinner(boardOf(kRoom), builtInGame("sokoban"), {"r", "urdRR", "rRR", "ddd"}), 2);
        QCOMPARE(bestWinner(boardOf(kRoom), builtInGame("sokoban"), {"rR"}), -1);
    }

    void aKnownSolutionComesFirstAndIsThenShortened() {
        const std::vector<Judgement> verdicts = verdictsOn(kRoom, {"ludRR", "urdRR"});
        QCOMPARE(verdicts.size(), 2U);
        QCOMPARE(verdicts[0].moves, "urdRR");
        QVERIFY(verdicts[0].searching && !verdicts[1].searching);
        QCOMPARE(verdicts[1].moves, "rRR");
        QCOMPARE(verdicts[1].solution.optimal, Metric::Moves);
    }

    void aMapThatStartsWonNeedsNoMoves() {
        const Judgement last = verdictsOn("#####/#@-*#/#####", {"r"}).back();
        QCOMPARE(last.solution.verdict, Verdict::Solved);
        QCOMPARE(last.moves, "");
    }

    void aStoredSolutionStandsWhereTheSearchGivesUp() {
        const Board board = boardOf("#########/#-------#/#@-$---.#/#-$----.#/#########");
        const SolveOptions none = workLimited(0);
        QCOMPARE(assess(board, builtInGame("sokoban"), {}, none, {}, {}).verdict, Verdict::Unknown);
        QCOMPARE(assess(board, builtInGame("sokoban"), {"rRRRRllllldRRRRR"}, none, {}, {}).counts.moves, 16);
    }
};

TRIPTYCH_TEST(JudgeTest)

} // namespace triptych::colorban

#include "judge_test.moc"
