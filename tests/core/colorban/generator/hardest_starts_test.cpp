#include "core/colorban/albums/catalogue.h"
#include "core/colorban/generator/starts/backward_search.h"
#include "core/colorban/generator/starts/hardest_starts.h"
#include "core/colorban/rules/play.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

#include <deque>
#include <set>

namespace triptych::colorban {
namespace {

/// The fewest runs of a win, by a forward search of single moves that prunes nothing.
std::optional<int> fewestRunsByPlainSearch(Engine engine) {
    struct State {
        std::vector<int> cells;
        int lastMet;
        int runs;
    };
    std::deque<State> queue{{{engine.positions().begin(), engine.positions().end()}, Engine::kNobody, 0}};
    std::set<std::pair<std::vector<int>, int>> done;
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop_front();
        if (!done.emplace(state.cells, state.lastMet).second)
            continue;
        engine.setPositions(state.cells);
        if (engine.isWon())
            return state.runs;
        for (const int hero : engine.heroes()) {
            for (const Direction direction : kDirections) {
                if (!engine.move({hero, direction}))
                    continue;
                const std::vector<int> cells(engine.positions().begin(), engine.positions().end());
                if (engine.met() == Engine::kNobody || engine.met() == state.lastMet)
                    queue.push_front({cells, state.lastMet, state.runs});
                else
                    queue.push_back({cells, engine.met(), state.runs + 1});
                engine.undo(engine.steps());
            }
        }
    }
    return std::nullopt;
}

/// A room of 4 × 3 cells with a wall, two or three boxes, one or two heroes, and sometimes targets to spare or too few.
Board smallRandomRoom(fixtures::Dice& dice) {
    Board board = fixtures::boardOf("######/#----#/#----#/#----#/######");
    const auto put = [&](Race race, int colour) {
        const Breed breed = Breed::of(race, colour);
        for (;;) {
            Cell& cell = board.cells[{1 + dice.below(4), 1 + dice.below(3)}];
            if (!cell.mover() && (!cell.fixture() || (breed.layer() == Layer::Mover && cell.fixture()->isTarget()))) {
                cell = cell.with(breed);
                return;
            }
        }
    };
    put(Race::Wall, dice.below(3));
    const int heroes = dice.below(4) == 0 ? 2 : 1;
    std::vector<int> colours(4 - heroes - (heroes == 1 ? dice.below(2) : 0));
    for (int& colour : colours) {
        colour = dice.below(3);
        if (dice.below(8) > 0)
            put(Race::Target, colour);
    }
    if (dice.below(5) == 0)
        put(dice.below(2) == 0 ? Race::Target : Race::HeroTarget, kBlack);
    for (const int colour : colours)
        put(Race::Box, colour);
    for (int hero = 0; hero < heroes; ++hero)
        put(Race::Hero, dice.below(3));
    return board;
}

Board withoutMovers(Board board) {
    forEachPoint(board.cells.bounds(), [&](QPoint at) { board.cells[at] = board.cells[at].without(Layer::Mover); });
    return board;
}

} // namespace

class HardestStartsTest : public QObject {
    Q_OBJECT

    const Game m_sokoban = builtInGame("sokoban");
    const Board m_lostLevel = fixtures::boardOf("#######/#$---$#/#-.#.-#/#--@--#/#-----#/#######");

private slots:
    void runsAreThoseOfAForwardSearch_data() {
        QTest::addColumn<QString>("key");
        for (const QString& key : Catalogue::builtIn().gameKeys())
            QTest::newRow(qPrintable(key)) << key;
    }

    void runsAreThoseOfAForwardSearch() {
        QFETCH(QString, key);
        const Game game = builtInGame(key);
        fixtures::Dice dice(key.size() * 100 + key.back().unicode());
        int compared = 0;
        for (int round = 0; round < 12; ++round) {
            const Board board = smallRandomRoom(dice);
            const Engine engine(board, game);
            const auto search = generator::BackwardSearch::of(engine, 100'000, [] { return false; });
            QVERIFY(search->isComplete());
            const std::optional<int> own = search->find(engine.positions());
            QCOMPARE(own ? search->runsOf(*own) : -1, fewestRunsByPlainSearch(engine).value_or(-1));
            for (const Start& start : hardestStarts(board, game).starts) {
                QCOMPARE(start.runs(), fewestRunsByPlainSearch(Engine(start.board, game)).value_or(-1));
                ++compared;
            }
        }
        QVERIFY(compared > 1);
    }

    void aLostLevelGetsAStartInTheSameRoom() {
        const HardestStarts found = hardestStarts(m_lostLevel, m_sokoban, {.count = 3});
        QVERIFY(found.isComplete);
        QCOMPARE(found.starts.size(), 3U);
        QVERIFY(std::ranges::is_sorted(found.starts, std::greater(), &Start::runs));
        for (const Start& start : found.starts) {
            QVERIFY(withoutMovers(start.board) == withoutMovers(m_lostLevel));
            Play play(start.board, m_sokoban);
            QVERIFY(play.replay(start.solution) && play.isWon());
        }
    }

    void lockedCellsKeepTheirMovers() {
        const Board board = fixtures::boardOf("#######/#-----#/#-.#.-#/#-$@$-#/#-----#/#######");
        const HardestStarts found = hardestStarts(board, m_sokoban, {.count = 3, .lockedCells = {{2, 3}, {3, 1}}});
        QVERIFY(!found.starts.empty());
        for (const Start& start : found.starts)
            QVERIFY((start.board.cells[{2, 3}] == board.cells[{2, 3}] && !start.board.cells[{3, 1}].mover()));
    }

    void aWideRoomIsSearchedUpToTheLimit() {
        const QByteArray gap(26, '-');
        const QByteArray wall = QByteArray(32, '#') + '/';
        const Board board = fixtures::boardOf(wall + ("#----" + gap + "#/").repeated(8) + "#" + gap + "...-#/#$$$@" +
                                              gap + "#/" + wall.chopped(1));
        const HardestStarts found = hardestStarts(board, m_sokoban, {.workLimit = 5000});
        QVERIFY(!found.isComplete);
        QCOMPARE(found.starts.size(), 1U);
    }

    void aRoomWithNoHeroHasNoStart() {
        QVERIFY(hardestStarts(fixtures::boardOf("#####/#$-.#/#####"), m_sokoban).starts.empty());
    }
};

TRIPTYCH_TEST(HardestStartsTest)

} // namespace triptych::colorban

#include "hardest_starts_test.moc"
