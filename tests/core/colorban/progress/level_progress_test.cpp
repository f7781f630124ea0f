#include "core/colorban/levels/replay.h"
#include "core/colorban/progress/last_chance.h"
#include "core/colorban/progress/progress_key.h"
#include "core/colorban/progress/solution_exchange.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::colorban {

using namespace fixtures;

class LevelProgressTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRoom = "#######\n#     #\n#@ $ .#\n#     #\n#######\n";
    static constexpr const char* kHall =
        "#########\n#       #\n#       #\n#@ $  . #\n#       #\n#       #\n#########\n";

    std::unique_ptr<test::ScratchFolder> m_folder;
    std::unique_ptr<ProgressStore> m_store;

    static CollectionSnapshot snapshotOf(const QByteArray& text) { return CollectionSnapshot(parsed(text)); }
    static Level levelOf(const QByteArray& text) { return snapshotOf(text).level(0); }
    static QByteArray keyOf(const QByteArray& text) { return progressKey(levelOf(text).board, levelOf(text).game); }
    static Play played(const QByteArray& text, const QByteArray& moves) {
        return replay(levelOf(text).board, levelOf(text).game, moves, true).play;
    }
    LevelProgress progressOf(const QByteArray& text) const {
        return {*m_store, levelOf(text).board, levelOf(text).game};
    }

private slots:
    void init() {
        m_store.reset();
        m_folder = std::make_unique<test::ScratchFolder>();
        m_store = std::make_unique<ProgressStore>(m_folder->path("progress.sqlite"));
    }

    void theKeyOfReleasedProgressStaysTheSame() {
        QCOMPARE(keyOf(kRoom).toHex(), "e24d27d200f936f7f185d4847052312a58adbd306f2623b28b3d80873ab9bc01");
    }

    void theKeyIgnoresTitlesMarginsAndOuterWalls() {
        QCOMPARE(keyOf("; Another name\n  #########\n  ##     ##\n  ##@ $ .##\n  ##     ##\n  #########\nAuthor: Me\n"),
                 keyOf(kRoom));
    }

    void aChangedLevelHasAnotherKey() {
        for (const auto& [from, to] : {std::pair("$ .", "$#."), {"@ $", " @$"}, {"$ .", "$. "}})
            QVERIFY(keyOf(QByteArray(kRoom).replace(from, to)) != keyOf(kRoom));
        Game pulling = levelOf(kRoom).game;
        pulling.entry({Race::Hero}, {Race::Box}) = Interaction::Pull;
        QVERIFY(progressKey(levelOf(kRoom).board, pulling) != keyOf(kRoom));
    }

    void theBestByMovesAndByPushesAreKeptApart() {
        const LevelProgress progress = progressOf(kHall);
        QVERIFY(!progress.recordWin(played(kHall, "rR")).isAny());
        QVERIFY(!progress.bests());
        QVERIFY(progress.recordWin(played(kHall, "rRRurDldRdrU")).isFirst);
        const Gain fewerPushes = progress.recordWin(played(kHall, "ududududududrRRR"));
        QVERIFY(fewerPushes.hasFewerPushes && !fewerPushes.hasFewerMoves);
        QCOMPARE(progress.bests()->byMoves, (Win{"rRRurDldRdrU", 12, 5}));
        QCOMPARE(progress.bests()->byPushes, (Win{"ududududududrRRR", 16, 3}));
        QVERIFY(progress.recordWin(played(kHall, "rRRR")).hasFewerMoves);
        QCOMPARE(progress.bests()->distinct(), (std::vector{Win{"rRRR", 4, 3}}));
    }

    void theOldestBookmarkGivesWay() {
        const LevelProgress progress = progressOf(kRoom);
        for (int number = 1; number <= kMostBookmarks + 1; ++number)
            progress.addBookmark(QByteArray("ud").repeated(number));
        QCOMPARE(progress.bookmarks().size(), kMostBookmarks);
        QCOMPARE(progress.bookmarks().front(), "udud");
    }

    void exportedSolutionsImportOnAnotherMachine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("Sokoban") << QByteArray(kRoom) + '\n' + kHall;
        QTest::newRow("colours") << colorbanMap("#######/#-----#/#a-A-1#/#-----#/#######") + colorbanMap("#aA1#");
    }
    void exportedSolutionsImportOnAnotherMachine() {
        QFETCH(const QByteArray, text);
        progressOf(text).recordWin(played(text, "udrRR"));
        const ExportedSolutions exported = exportSolutions(*m_store, snapshotOf(text), {});
        QCOMPARE(exported.levels, 1);
        init();
        const ImportedSolutions imported = importSolutions(*m_store, snapshotOf(exported.bytes), snapshotOf(text), {});
        QCOMPARE(imported.better, 1);
        QCOMPARE(progressOf(text).bests()->byMoves.letters, "udrRR");
    }

    void anImportLeavesOutWhatDoesNotWinAndKeepsABetterWin() {
        progressOf(kRoom).recordWin(played(kRoom, "rRR"));
        const QByteArray file = QByteArray(kRoom) + "\nSolution\nudr2R\n\nSolution\nrR\n";
        const ImportedSolutions imported = importSolutions(*m_store, snapshotOf(file), snapshotOf({}), {});
        QCOMPARE((std::array{imported.winning, imported.better, imported.notWinning}), (std::array{1, 0, 1}));
        QCOMPARE(progressOf(kRoom).bests()->byMoves.letters, "rRR");
    }

    void aWinIsStoredInTheFileOnce() {
        const Win win{"rRR", 3, 2};
        const Text stored = Text(QByteArray(kRoom)).edited(*storeWins(snapshotOf(kRoom), 0, {win, win}));
        QCOMPARE(snapshotOf(stored.bytes()).playpaths(0).at(0).moves, "rRR");
        QVERIFY(storeWins(snapshotOf(stored.bytes()), 0, {win, win})->empty());
    }

    void theLastChanceIsJustBeforeTheFatalPush() {
        const SolveOptions limits = workLimited(10'000);
        const LastChance chance = lastChance(played(kHall, "rRurDDlurrdLL"), limits, {});
        QCOMPARE(chance.place, 5);
        QCOMPARE(chance.verdict, Verdict::Solved);
        QCOMPARE(lastChance(played(kHall, "rRu"), limits, {}).place, 3);
        QCOMPARE(lastChance(played("######\n#$@ .#\n######\n", "r"), limits, {}).verdict, Verdict::Unsolvable);
    }
};

TRIPTYCH_TEST(LevelProgressTest)

} // namespace triptych::colorban

#include "level_progress_test.moc"
