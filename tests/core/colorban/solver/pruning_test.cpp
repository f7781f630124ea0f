#include "core/colorban/albums/catalogue.h"
#include "core/colorban/solver/bitboards/deadlock_detector.h"
#include "core/colorban/solver/bitboards/deadlock_prover.h"
#include "core/colorban/solver/bitboards/run_finder.h"
#include "core/colorban/solver/features/goal_search.h"
#include "core/colorban/solver/pushes/as_sokoban.h"
#include "core/colorban/solver/search/portfolio.h"
#include "tests/core/colorban/solver/plain_graph.h"
#include "tests/core/colorban/solver/positions.h"
#include "tests/support/test.h"

#include <deque>
#include <map>
#include <set>

namespace triptych::colorban::solver {

/// Holds each rule that prunes Sokoban against a plain breadth-first search, in every position of seeded random levels,
/// and counts that it fired. TRIPTYCH_SOAK=100 tries a hundred times the levels.
class PruningTest : public QObject {
    Q_OBJECT

    struct Sample {
        SokobanLevel level;
        QByteArray picture;
        std::array<std::optional<PlainGraph>, 2> graphs;
    };
    static constexpr int kLeastFirings = 3;

    std::deque<Sample> m_samples;
    WorkMeter m_meter;

    // A dead end that leads right and then down makes the level's bit board many words long.
    static Board withTail(const Board& room, QSize tail) {
        Board board{Grid<Cell>(room.cells.size() + tail, Cell::wall())};
        forEachPoint(room.cells.bounds(), [&](QPoint point) { board.cells[point] = room.cells[point]; });
        const int row = room.cells.height() - 2;
        const int column = board.cells.width() - 2;
        forEachPoint(QRect(room.cells.width() - 1, row, tail.width(), 1),
                     [&](QPoint point) { board.cells[point] = Cell(); });
        forEachPoint(QRect(column, row + 1, 1, tail.height()), [&](QPoint point) { board.cells[point] = Cell(); });
        return board;
    }

    static void addDirections() {
        QTest::addColumn<bool>("pulls");
        QTest::newRow("pushes") << false;
        QTest::newRow("pulls") << true;
    }

    template <typename Check>
    void forEachSample(const Check& check) {
        QFETCH(bool, pulls);
        for (const Sample& sample : m_samples) {
            const PlainGraph& graph = *sample.graphs[pulls];
            if (!graph.nodes().empty())
                check(graph, GoalTable(sample.level, SearchDirection(pulls), m_meter));
            QVERIFY2(!QTest::currentTestFailed(), sample.picture);
        }
    }

    static bool isOnLiveCells(const PlainGraph::Node& node, const GoalTable& goalTable) {
        return std::ranges::all_of(node.boxes, [&](FloorCell box) { return goalTable.live().has(box); });
    }

    // Returns the positions that one box can be taken to, over live cells.
    static std::set<int> plainRuns(const PlainGraph& graph, const GoalTable& goalTable, int start, FloorCell box) {
        std::set<int> reached{start};
        for (std::vector<std::pair<int, FloorCell>> open{{start, box}}; !open.empty();) {
            const auto [node, cell] = open.back();
            open.pop_back();
            for (const auto& [step, to] : graph.nodes()[node].steps) {
                const FloorCell next = goalTable.level().next[step.from][step.toward];
                if (step.from == cell && goalTable.live().has(next) && reached.insert(to).second)
                    open.emplace_back(to, next);
            }
        }
        reached.erase(start);
        return reached;
    }

private slots:
    void initTestCase() {
        constexpr std::size_t kMostNodes = 1200;
        constexpr std::array kTails{QSize(0, 0), QSize(0, 0), QSize(8, 1),  QSize(0, 0),
                                    QSize(6, 8), QSize(0, 0), QSize(9, 18), QSize(60, 1)};
        QRandomGenerator random(5);
        const int count = 120 * std::max(1, qEnvironmentVariableIntValue("TRIPTYCH_SOAK"));
        for (int i = 0; i < count; ++i) {
            const Board board = withTail(randomSokoban(random), kTails[i % kTails.size()]);
            std::optional<SokobanLevel> level = asSokobanInRows(Engine(board, builtInGame("sokoban")));
            if (!level || level->spareBoxes() != 0)
                continue;
            Sample& sample = m_samples.emplace_back(Sample{std::move(*level), picture(board)});
            for (const SearchDirection direction : {SearchDirection::Forward, SearchDirection::Backward})
                sample.graphs[std::size_t(direction)].emplace(sample.level, direction, kMostNodes);
        }
    }

    void onlyLostPositionsAreDeadlocks_data() { addDirections(); }
    void onlyLostPositionsAreDeadlocks() {
        std::map<Deadlock, int> fired;
        int studied = 0;
        forEachSample([&](const PlainGraph& graph, const GoalTable& goalTable) {
            LostPatterns patterns(goalTable.level());
            const auto deadlocks = DeadlockDetector::make(goalTable, patterns, m_meter);
            for (const PlainGraph::Node& node : graph.nodes()) {
                if (!isOnLiveCells(node, goalTable)) {
                    QVERIFY(node.distance < 0);
                    continue;
                }
                const CellSet boxes(goalTable.level(), node.boxes);
                std::optional<Deadlock> deadlock = deadlocks->glance(boxes.words(), node.hero, node.moved);
                deadlock = deadlock ? deadlock : deadlocks->examine(boxes.words(), node.hero, node.moved);
                const bool isStudied = !deadlock && deadlocks->study(boxes.words(), node.hero, 0);
                QVERIFY(node.distance < 0 || (!deadlock && !isStudied));
                studied += isStudied;
                if (deadlock)
                    ++fired[*deadlock];
            }
            // What was learned late must be true of the positions that came early too.
            for (const PlainGraph::Node& node : graph.nodes()) {
                const CellSet boxes(goalTable.level(), node.boxes);
                QVERIFY(node.distance < 0 || !patterns.matchesSince(boxes.words(), node.hero, 0, m_meter));
            }
        });
        using enum Deadlock;
        for (const Deadlock rule : {Frozen, OutOfReach, Matching, GoalsShut, Pattern, Proved})
            QVERIFY2(fired[rule] >= kLeastFirings,
                     qPrintable(QString("rule %1 fired %2 times").arg(int(rule)).arg(fired[rule])));
        QVERIFY(studied >= kLeastFirings);
    }

    // On levels this small, a proof runs out of positions only if it has next to none.
    void aProofThatRunsShortStaysTrue_data() { addDirections(); }
    void aProofThatRunsShortStaysTrue() {
        int fired = 0;
        forEachSample([&](const PlainGraph& graph, const GoalTable& goalTable) {
            if (goalTable.level().words() > 1)
                return;
            const BitFloor<1> floor(goalTable);
            LostPatterns patterns(goalTable.level());
            DeadlockProver<1> prover(floor, patterns, m_meter);
            for (const PlainGraph::Node& node : graph.nodes()) {
                const auto boxes = BitBoard<1>::from(CellSet(goalTable.level(), node.boxes).words());
                const bool isProved = prover.proves(boxes, node.hero, floor.floor(), Looseness::ThreeWays, 3, 3);
                QVERIFY(!isProved || node.distance < 0);
                fired += isProved;
            }
        });
        QVERIFY(fired >= kLeastFirings);
    }

    void openingACorralFirstCostsNoPush_data() {
        QTest::addColumn<bool>("pulls");
        QTest::newRow("pushes") << false;
    }
    void openingACorralFirstCostsNoPush() {
        int fired = 0;
        forEachSample([&](const PlainGraph& graph, const GoalTable& goalTable) {
            const auto finder = RunFinder::make(goalTable, m_meter);
            std::vector<BoxStep> all;
            std::vector<BoxStep> kept;
            for (const PlainGraph::Node& node : graph.nodes()) {
                if (node.distance <= 0)
                    continue;
                finder->enter(CellSet(goalTable.level(), node.boxes).words(), node.hero);
                finder->findSteps(false, all);
                finder->findSteps(true, kept);
                fired += kept.size() < all.size();
                QVERIFY(std::ranges::any_of(node.steps, [&](const PlainGraph::Step& plain) {
                    return graph.nodes()[plain.to].distance == node.distance - 1 &&
                           std::ranges::any_of(kept, [&](BoxStep step) {
                               return step.from == plain.step.from && step.toward == plain.step.toward;
                           });
                }));
            }
        });
        QVERIFY(fired >= kLeastFirings);
    }

    void runsAreAllThatOneBoxCanDo_data() { addDirections(); }
    void runsAreAllThatOneBoxCanDo() {
        constexpr int kEvery = 7;
        int checked = 0;
        forEachSample([&](const PlainGraph& graph, const GoalTable& goalTable) {
            const SokobanLevel& level = goalTable.level();
            const auto finder = RunFinder::make(goalTable, m_meter);
            std::vector<RatedRun> runs;
            for (int id = 0; id < std::ssize(graph.nodes()); id += kEvery) {
                const PlainGraph::Node& node = graph.nodes()[id];
                QCOMPARE(finder->enter(CellSet(level, node.boxes).words(), node.hero), node.hero);
                Features features;
                finder->findRuns(level.wall(), features, runs);
                QCOMPARE(features.regions, node.regions);
                std::map<FloorCell, std::set<int>> found;
                for (const RatedRun& rated : runs) {
                    std::vector<FloorCell> boxes = node.boxes;
                    std::ranges::replace(boxes, rated.run.from, rated.run.to);
                    const int after = graph.find(boxes, level.next[rated.run.to][rated.run.side]);
                    QCOMPARE(rated.features.regions, graph.nodes()[after].regions);
                    found[rated.run.from].insert(after);
                }
                for (const auto& [box, positions] : found)
                    QVERIFY(positions == plainRuns(graph, goalTable, id, box));
                checked += int(found.size());
            }
        });
        QVERIFY(checked > 0);
    }

    // On levels this small, an ordinary search would be over before its first study.
    void aTreeThatStudiesGivesUpNoWin_data() { addDirections(); }
    void aTreeThatStudiesGivesUpNoWin() {
        std::array<int, 2> outcomes{};
        forEachSample([&](const PlainGraph& graph, const GoalTable& goalTable) {
            const bool pushes = goalTable.direction() == SearchDirection::Forward;
            const auto isEnd = [](const PlainGraph::Node& node) { return node.distance == 0; };
            const bool isWinnable = std::ranges::any_of(graph.nodes(), isEnd);
            if (pushes && isEnd(graph.nodes().front()))
                return;
            const auto make = [&](const WorkMeter& meter) {
                return std::make_unique<GoalSearch>(std::make_shared<SharedKnowledge>(goalTable.level()),
                                                    goalTable.direction(), Measure::Distance,
                                                    Style{.studyPercent = 100'000}, meter);
            };
            QCOMPARE(runPortfolio({{"studious", make}}, {}).outcome, isWinnable ? Outcome::Solved : Outcome::Exhausted);
            ++outcomes[isWinnable];
        });
        QVERIFY(std::ranges::min(outcomes) >= kLeastFirings);
    }
};

TRIPTYCH_TEST(PruningTest)

} // namespace triptych::colorban::solver

#include "pruning_test.moc"
