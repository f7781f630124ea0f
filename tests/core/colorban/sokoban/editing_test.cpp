#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/solver/store/store_solution.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/note_edits.h"
#include "tests/core/colorban/authoring/snapshots.h"

#include <numeric>

namespace triptych::colorban {

using namespace fixtures;

class SokobanEditingTest : public QObject {
    Q_OBJECT

    static QByteArray room() { return "#####\n#@$.#\n#####\n"; }

    static QByteArray changed(const QByteArray& text,
                              const std::function<Result<BoardChange>(const Collection&)>& change) {
        const Collection before = parsed(text);
        return before.text().edited(change(before).value().edits).bytes();
    }

    static QByteArray painted(const QByteArray& text, QRect area, Cell cell) {
        return changed(text, [&](const Collection& before) {
            Grid<Cell> cells = boardAt(before).cells;
            forEachPoint(area, [&](QPoint point) { cells[point] = cell; });
            return setCells(before, 0, cells);
        });
    }

    static CollectionSnapshot pasted(const QByteArray& target, const QString& text) {
        const CollectionSnapshot before(parsed(target));
        return after(before, pasteMaps(before, before.collection().size(), text).map(&Rearrangement::edits));
    }

    static Result<Edits> randomBoardEdit(const CollectionSnapshot& now, int index, Dice& dice) {
        const Collection& collection = now.collection();
        Grid<Cell> cells = boardAt(collection, index).cells;
        const auto margin = [&] { return dice.below(5) - 2; };
        switch (dice.below(5)) {
        case 0:
            return reframeBoard(collection, index, cells.bounds().adjusted(margin(), margin(), margin(), margin()))
                .map(&BoardChange::edits);
        case 1:
            return transformBoard(collection, index, static_cast<Transform>(dice.below(4))).map(&BoardChange::edits);
        case 2: return wallIn(now, index, {});
        default: break;
        }
        const std::array brushes{Cell(),
                                 Cell(),
                                 Cell::wall(),
                                 Cell().with({Race::Box}),
                                 Cell().with({Race::Target}),
                                 Cell().with({Race::Target}).with({Race::Box})};
        const Cell brush = brushes[dice.below(brushes.size())];
        const QRect area(dice.below(cells.width()), dice.below(cells.height()), 1 + dice.below(2) * dice.below(9),
                         1 + dice.below(2) * dice.below(9));
        forEachPoint(area & cells.bounds(), [&](QPoint point) { cells[point] = brush; });
        return setCells(collection, index, cells).map(&BoardChange::edits);
    }

    /// Changes the map's notes or its board. Neither may change the number of maps, or the title of any other map.
    static Result<Edits> randomMapEdit(const CollectionSnapshot& now, int index, Dice& dice) {
        const Collection& collection = now.collection();
        const int stored = static_cast<int>(collection.map(index).playpaths.size());
        switch (dice.below(8)) {
        case 0: return setCredit(collection, index, "author", QStringList{"Us", "", "a\nb"}[dice.below(3)]);
        case 1:
            return setPlaypath(collection, index, dice.below(stored + 1),
                               {{}, "rL", Counts{2, 1, 0}, dice.below(2) == 0});
        case 2: return stored > 0 ? retitlePlaypath(collection, index, dice.below(stored), "Mine") : Edits();
        case 3: return stored > 0 ? removePlaypath(collection, index, dice.below(stored)) : Edits();
        default: return randomBoardEdit(now, index, dice);
        }
    }

    static Result<Rearrangement> randomListEdit(const CollectionSnapshot& now, Dice& dice) {
        const int size = now.collection().size();
        const int position = dice.below(size + 1);
        const std::vector<int> one{dice.below(std::max(size, 1))};
        switch (size == 0 ? 0 : dice.below(6)) {
        case 0: return addRoom(now, position);
        case 1: return duplicateMaps(now, one);
        case 2: return moveMaps(now, one, position);
        case 3: return pasteMaps(now, position, copiedMapsText(now, one).value());
        case 4: return pasteMaps(now, position, QStringList{"@$ .\n $.", colorbanMap("####/#@*#/####")}[dice.below(2)]);
        default: return deleteMaps(now, one);
        }
    }

private slots:
    void noEditWithinSokobanWritesADirective() {
        const QByteArrayList samples{"One\n" + room() + "\nTwo\n  *\n" + room() + "\nSolution\nR\nAuthor: Runner\n",
                                     "5#|#@$.#|5#\r\n; One\r\n\r\n_###\r\n*@$.#\r\n-\r\n####\r\n; Two\r\n",
                                     "Collection: Set\n\n" + room() + "Title: One"};
        Dice dice(6);
        for (int round = 0; round < 150; ++round) {
            CollectionSnapshot now(parsed(samples[round % samples.size()]));
            for (int step = 0; step < 25; ++step) {
                const QByteArray before = bytesOf(now);
                const QStringList titles = titlesOf(now.collection());
                const bool onList = titles.isEmpty() || dice.below(5) == 0;
                const Result<Edits> edits = onList ? randomListEdit(now, dice).map(&Rearrangement::edits)
                                                   : randomMapEdit(now, dice.below(titles.size()), dice);
                now = after(now, edits.value_or(Edits()));
                const QByteArray report = before + "\n=>\n" + bytesOf(now);
                QVERIFY2(!bytesOf(now).contains(":::"), report);
                QVERIFY2(onList || titlesOf(now.collection()) == titles, report);
            }
        }
    }

    void aTallerLevelGetsWallsRoundItsNewRows() {
        QCOMPARE(changed(room(), [](const Collection& before) { return reframeBoard(before, 0, {0, -1, 5, 6}); }),
                 "#####\n" + room() + "#   #\n#####\n");
    }

    void anErasedOuterWallMovesOutward() {
        QCOMPARE(painted(room(), {4, 1, 1, 1}, Cell()), "#####\n#@$. #\n#####\n");
        QCOMPARE(painted(room(), {0, 1, 1, 1}, Cell()), " #####\n# @$.#\n #####\n");
        QCOMPARE(painted("  *\n" + room(), {2, 0, 1, 1}, Cell()), room());
        QCOMPARE(painted(room(), {0, 0, 5, 3}, Cell()), "#####\n#   #\n#####\n");
    }

    void aTurnedLevelGetsNoWallsAndKeepsItsSolution() {
        const QByteArray text = "  *\n### ###\n#@# #.#\n# ###$#\n#     #\n#######\n\nSolution\nddrrrrU\n";
        CollectionSnapshot now(parsed(text));
        for (int turn = 0; turn < 4; ++turn) {
            now = after(now, transformBoard(now.collection(), 0, Transform::TurnClockwise).map(&BoardChange::edits));
            QCOMPARE(bytesOf(now).count('#'), text.count('#'));
            QVERIFY(replay(now.level(0).board, now.level(0).game, now.playpaths(0).at(0).moves, true).play.isWon());
        }
    }

    void aStoredSolutionHasATitle() {
        const auto stored = [](const QByteArray& text) {
            const CollectionSnapshot before(parsed(text));
            Solution solution;
            solution.moves = {{0, Direction::Right}};
            return bytesOf(after(before, storeSolution(before, 0, solution))).sliced(text.size());
        };
        QCOMPARE(stored(room() + "Title: Porch\n"), "\nSolution\nR\n");
        QCOMPARE(stored(colorbanMap("#@$.#")), "\n:::playpath=Solution\n:::solpath=1.1.0\nR\n");
    }

    void aPastedLevelKeepsItsAuthor() {
        const QByteArray target = "Author: Host\n\n" + room();
        const CollectionSnapshot source(
            parsed("Title: Set\nAuthor: Guest\n\n" + room() + "\n" + room() + "Author: Friend\n"));
        const Collection both = pasted(target, copiedMapsText(source, {0, 1}).value()).collection();
        QCOMPARE(both.map(0).credit("author"), "");
        QCOMPARE(both.map(1).credit("author"), "Guest");
        QCOMPARE(both.map(2).credit("author"), "Friend");
        QCOMPARE(pasted(target, copiedMapsText(source, {0}).value()).collection().map(1).title, "");
        const Collection one = pasted(target, "Title: Gift\nAuthor: Guest\n" + room()).collection();
        QCOMPARE(one.map(1).title, "Gift");
        QCOMPARE(one.map(1).credit("author"), "Guest");
        QCOMPARE(pasted(target, target).collection().map(1).credit("author"), "");
    }

    void aQuotedLevelIsPasted() {
        const Board board = boardAt(parsed(" ####\n##@*#\n#####\n"));
        for (const QString mark : {"> ", ">", "> > ", ">> ", " > "}) {
            const QString text = QString("You wrote:\n%1Gift\n%1\n%1 ####\n%1##@*#\n%1#####\n\nThanks").arg(mark);
            const CollectionSnapshot now = pasted(room(), text);
            QCOMPARE(now.level(1).board, board);
            QCOMPARE(readFragment(text.section('\n', 3, 5)), board.cells);
        }
    }

    void anyMapsMoveToAnyPlace() {
        constexpr int kMaps = 5;
        const QByteArray text = "A\n#@#\n\n#@#\nTitle: B\n" + colorbanMap("#@#", ":::title=C\n:::map_end\n") +
                                "; D\n#@#\n" + colorbanMap("#@#", ":::title=E");
        const CollectionSnapshot before(parsed(text));
        for (int subset = 1; subset < 1 << kMaps; ++subset) {
            std::vector<int> indexes(kMaps);
            std::iota(indexes.begin(), indexes.end(), 0);
            std::erase_if(indexes, [&](int index) { return (subset >> index & 1) == 0; });
            for (int position = 0; position <= kMaps; ++position) {
                const Rearrangement change = moveMaps(before, indexes, position).value();
                const QStringList titles = titlesOf(before.collection().edited(change.edits));
                QCOMPARE(titles.size(), kMaps);
                for (int old = 0; old < kMaps; ++old)
                    QCOMPARE(titles[change.newIndexes[old]], before.collection().map(old).title);
                QCOMPARE(change.newIndexes[indexes.front()], change.placed.front());
            }
        }
    }
};

TRIPTYCH_TEST(SokobanEditingTest)

} // namespace triptych::colorban

#include "editing_test.moc"
