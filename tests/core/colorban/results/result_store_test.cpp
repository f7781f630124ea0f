#include "core/colorban/difficulty/wording.h"
#include "core/colorban/results/result_store.h"
#include "core/progress/progress_store.h"
#include "tests/core/colorban/authoring/snapshots.h"
#include "tests/support/scratch_folder.h"

namespace triptych::colorban {

using namespace fixtures;

class ResultStoreTest : public QObject {
    Q_OBJECT

    static constexpr const char* kLevel = "#######\n#  .  #\n# $#$ #\n#  @ .#\n#     #\n#######\n";

    /// Solves one level with one store, and asks another on the same file for the result of `later`.
    static std::pair<SolveResult, std::optional<SolveResult>> afterARestart(const QByteArray& level,
                                                                            const QByteArray& later) {
        const test::ScratchFolder folder;
        const SolveResult result = solveAndRate(snapshotOf(level), 0, workLimited(100'000));
        ProgressStore first(folder.path("store"));
        keepResult(first, snapshotOf(level).level(0), result);
        first.finish();
        ProgressStore second(folder.path("store"));
        return {result, recallResults(second, snapshotOf(later), {0}).front()};
    }

private slots:
    void aResultComesBackWhole() {
        const auto [kept, recalled] = afterARestart(kLevel, kLevel + QByteArray("Title: Renamed\n"));
        QCOMPARE(kept.solution.verdict, Verdict::Solved);
        QCOMPARE(recalled.value().solution.moves, kept.solution.moves);
        QCOMPARE(recalled.value().figures, kept.figures);
        QCOMPARE(difficultyText(recalled.value().rating), difficultyText(kept.rating));
        QCOMPARE(recalled.value().sentence(true), kept.sentence(true));
    }

    void aLossKeepsItsReason() {
        const QByteArray lost = "#####\n#$@.#\n#####\n";
        const auto [kept, recalled] = afterARestart(lost, lost);
        QCOMPARE(recalled.value().solution.verdict, Verdict::Unsolvable);
        QVERIFY(!kept.sentence(true).isEmpty());
        QCOMPARE(recalled.value().sentence(true), kept.sentence(true));
    }

    void theSolutionTurnsWithTheLevel() {
        const auto [kept, recalled] = afterARestart("#####\n#@$.#\n#####\n", "####\n#.##\n#$##\n#@##\n####\n");
        QCOMPARE(recalled.value().solution.moves, (std::vector<Move>{{1, Direction::Up}}));
    }

    void anotherStartOrAnotherGameHasNoResult() {
        QVERIFY(!afterARestart("######\n#@ $.#\n######\n", "######\n# @$.#\n######\n").second);
        const QByteArray map = colorbanMap("#####/#aB2#/#####");
        QVERIFY(!afterARestart(map, "/{\n\"collection\": {\"akey\": \"pullpush\"}\n/}\n" + map).second);
    }
};

TRIPTYCH_TEST(ResultStoreTest)

} // namespace triptych::colorban

#include "result_store_test.moc"
