#include "core/bowling/play/throw_search.h"

#include "core/bowling/play/aim_chooser.h"
#include "core/bowling/play/throw_tester.h"
#include "core/work/in_job.h"

#include <glm/trigonometric.hpp>
#include <random>

namespace triptych::bowling {
namespace {

/// A scene that needs more throws than this counts as not cleared, since no player would go on so long.
constexpr int kMostThrowsInTurn = 10;
/// Each thread tries this many throws between two reports, which for ten pins is a fraction of a second.
constexpr int kBatch = 32;
/// The map has this many directions for each speed, since the aim decides more than the speed does.
constexpr double kColumnsPerRow = 4;
/// The map reaches this far beyond the outermost pins, for throws off a wall, and ends at a round figure.
constexpr double kMarginDegrees = 25;
constexpr double kRoundDegrees = 5;
/// Each further throw is chosen among this share of the map's throws, so that a few of them cost as much as the map.
constexpr int kMapThrowsPerFurtherTry = 6;
constexpr int kLeastFurtherTries = 8;
/// An aimed throw has from a third of the top speed to nearly all of it. Slower ones seldom push a pin off.
constexpr double kAimedSpeed = 0.65;
constexpr double kAimedSpeedSpread = 0.34;
/// An aimed throw is off by up to this much, which is about a ball's width at the end of a standard lane.
constexpr double kAimSpreadDegrees = 2;
/// The steady aim is chosen in rounds, which share their throws among ever fewer aims.
constexpr std::array kAimsInEachRound{12, 8, 5, 3, 2};
/// These shares of the map's throws go to choosing the steady aim, and to measuring it. The usual 400 give the clear
/// rate to within 0.05, nineteen times in twenty.
constexpr double kChoosingShare = 2.0 / 3;
constexpr double kMeasuringShare = 0.445;
constexpr int kLeastThrowsToShare = 90;
constexpr int kMostThrowsToShare = 9000;
constexpr size_t kMeasuringBatch = 100;
/// The best throw's window is tried in steps of this many degrees, and so far to each side at most.
constexpr double kWindowStep = 0.125;
constexpr double kWidestHalfWindow = 10;

Vec2 towardPin(const PlayableScene& playable, const BodyState& pin) {
    return {pin.position - playable.bodies[kBall].location};
}

/// Returns a map of untried throws that spans straight ahead and all the pins.
ThrowMap emptyMap(const PlayableScene& playable, const BodyStates& start, int throws, std::mt19937& random) {
    double left = 0;
    double right = 0;
    for (auto pin = start.begin() + 1; pin != start.end(); ++pin) {
        left = std::min(left, degreesOf(towardPin(playable, *pin)));
        right = std::max(right, degreesOf(towardPin(playable, *pin)));
    }
    ThrowMap map;
    map.rows = std::max(1, static_cast<int>(std::lround(std::sqrt(throws / kColumnsPerRow))));
    map.columns = std::max(1, throws / map.rows);
    map.leftDegrees = std::max(-180.0, kRoundDegrees * std::floor(left / kRoundDegrees) - kMarginDegrees);
    map.rightDegrees = std::min(180.0, kRoundDegrees * std::ceil(right / kRoundDegrees) + kMarginDegrees);
    map.topSpeed = playable.constants.topSpeed;
    const auto withinCell = [&] { return 0.25 + 0.5 * static_cast<double>(random()) / std::mt19937::max(); };
    for (int cell = 0; cell < map.rows * map.columns; ++cell) {
        const int row = cell / map.columns;
        const double degrees = map.leftDegrees + (cell % map.columns + withinCell()) * map.degreesPerColumn();
        map.cells.push_back({velocityOf(degrees, (row + withinCell()) * map.topSpeed / map.rows)});
    }
    return map;
}

/// Returns every eighth cell each way, then every fourth, and so on, so that an early look shows the whole chart.
Indices coarseToFine(const ThrowMap& map) {
    Indices order(map.cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int cell) {
        const auto across = static_cast<unsigned>(std::abs(cell % map.columns - map.columns / 2));
        const auto up = static_cast<unsigned>(std::abs(cell / map.columns - map.rows * 3 / 4));
        return std::pair(-std::countr_zero(across | up | 8U), across + up);
    });
    return order;
}

void findBest(Findings& findings) {
    const std::vector<Throw>& cells = findings.map.cells;
    std::pair best(-1, 0);
    for (int first = 0, end = 0; first < std::ssize(cells); first = end) {
        for (end = first + 1; end % findings.map.columns != 0 && cells[end].pinsDown == cells[first].pinsDown;)
            ++end;
        if (const std::pair score(cells[first].pinsDown, end - first); score.first >= 0 && score > best) {
            best = score;
            findings.bestCell = (first + end - 1) / 2;
        }
    }
}

class ThrowSearch {
public:
    ThrowSearch(const PlayableScene& playable, const SearchOptions& options, const std::stop_token& stop,
                const std::function<void(const Findings&)>& onProgress)
        : m_playable(playable), m_options(options), m_onProgress(onProgress), m_random(options.seed),
          m_tester(playable, options.threads, stop) {}

    Findings run() && {
        m_tester.setDeadline(m_options.deadline);
        const BodyStates start = m_tester.settled();
        m_findings.pins = static_cast<int>(m_playable.bodies.size()) - 1;
        m_findings.map = emptyMap(m_playable, start, m_options.throws, m_random);
        allowShareOfTimeLeft(0.5);
        fillMap(start);
        if (m_findings.pins > 0 && m_findings.best().pinsDown >= 0) {
            allowShareOfTimeLeft(0.5);
            const Aim aim = chooseSteadyAim(start);
            m_tester.setDeadline(m_options.deadline);
            measureSteadyAim(start, aim);
            if (!m_options.steadyOnly && m_findings.best().pinsDown > 0)
                m_findings.windowDegrees = windowToward(start, -1) + windowToward(start, 1);
            if (!m_options.steadyOnly && m_findings.clearing.empty() && !m_tester.isOver())
                followBest(start);
        }
        m_findings.throwsTried = m_tester.throwsTried();
        m_findings.unreached = m_tester.unreached();
        m_findings.complete = !m_tester.wasCutShort();
        return std::move(m_findings);
    }

private:
    void allowShareOfTimeLeft(double share) {
        if (!m_options.deadline.isForever())
            m_tester.setDeadline(
                QDeadlineTimer(std::llround(share * static_cast<double>(m_options.deadline.remainingTime()))));
    }

    /// Returns this share of the map's throws, but enough to mean something, and no more than would add anything.
    int throwsFor(double share) const {
        return static_cast<int>(std::clamp(m_options.throws, kLeastThrowsToShare, kMostThrowsToShare) * share);
    }

    void report() {
        m_findings.throwsTried = m_tester.throwsTried();
        reportProgress(m_findings.throwsTried, m_options.throws + throwsFor(kChoosingShare + kMeasuringShare));
        if (m_onProgress)
            m_onProgress(m_findings);
    }

    std::vector<Vec2> velocitiesOf(std::span<const Aim> aims) const {
        std::vector<Vec2> velocities;
        for (const Aim& aim : aims)
            velocities.push_back(velocityOf(aim.degrees, std::min(aim.speed, m_playable.constants.topSpeed)));
        return velocities;
    }

    std::vector<Trial> tryAims(const BodyStates& start, std::span<const Aim> aims) {
        std::vector<Trial> trials = m_tester.tryAll(start, velocitiesOf(aims));
        for (const Trial& trial : trials) {
            if (trial.pinsDown() > m_findings.luckiest.pinsDown)
                m_findings.luckiest = {trial.velocity, trial.pinsDown()};
            if (m_findings.clearing.empty() && trial.pinsDown() == m_findings.pins)
                m_findings.clearing = {trial.velocity};
        }
        return trials;
    }

    Aim chooseSteadyAim(const BodyStates& start) {
        const ThrowMap& map = m_findings.map;
        AimChooser chooser(m_tester.throwsTried() / ((map.rightDegrees - map.leftDegrees) * map.topSpeed),
                           map.topSpeed);
        for (const int cell : coarseToFine(map)) {
            if (const Throw& tried = map.cells[cell]; tried.pinsDown >= 0)
                chooser.add({degreesOf(tried.velocity), glm::length(tried.velocity)}, tried.pinsDown);
        }
        for (const int aims : kAimsInEachRound) {
            if (m_tester.isOver())
                break;
            const std::vector<Aim> throws =
                chooser.propose(aims, throwsFor(kChoosingShare / kAimsInEachRound.size()), m_random);
            for (size_t index = 0; const Trial& trial : tryAims(start, throws)) {
                if (trial.after)
                    chooser.add(throws[index], trial.pinsDown());
                ++index;
            }
            report();
        }
        return chooser.best();
    }

    void measureSteadyAim(const BodyStates& start, const Aim& aim) {
        SteadyThrow steady{.velocity = velocityOf(aim.degrees, aim.speed), .missedPins = Indices(m_findings.pins)};
        std::iota(steady.missedPins.begin(), steady.missedPins.end(), 1);
        const std::vector<Aim> throws = erringThrows(aim, throwsFor(kMeasuringShare), m_random);
        for (size_t first = 0; first < throws.size() && !m_tester.isOver(); first += kMeasuringBatch) {
            const size_t count = std::min(kMeasuringBatch, throws.size() - first);
            // Quick throws finish first, and they are the misses, so nothing after an unfinished one is counted.
            for (const Trial& trial : tryAims(start, std::span(throws).subspan(first, count))) {
                if (!trial.after)
                    break;
                steady.count(trial);
            }
            if (steady.throws > 0)
                m_findings.steady = steady;
            report();
        }
    }

    /// Returns how many degrees the best throw may turn to one side before it downs fewer pins.
    double windowToward(const BodyStates& start, int side) {
        const Throw best = m_findings.best();
        double reached = 0;
        while (reached < kWidestHalfWindow) {
            std::array<Aim, 4> aims;
            for (int step = 1; Aim & aim : aims)
                aim = {degreesOf(best.velocity) + side * (reached + step++ * kWindowStep), glm::length(best.velocity)};
            for (const Trial& trial : m_tester.tryAll(start, velocitiesOf(aims))) {
                if (trial.pinsDown() < best.pinsDown)
                    return reached;
                reached += kWindowStep;
            }
        }
        return reached;
    }

    void fillMap(const BodyStates& start) {
        const Indices order = coarseToFine(m_findings.map);
        // The first batches are small, so that an answer comes soon even for a heavy scene.
        for (size_t first = 0, count = 1; first < order.size() && !m_tester.isOver();
             first += count, count = std::min<size_t>(2 * count, kBatch * m_options.threads)) {
            std::vector<Vec2> velocities;
            for (size_t at = first; at < std::min(first + count, order.size()); ++at)
                velocities.push_back(m_findings.map.cells[order[at]].velocity);
            for (size_t at = first; const Trial& trial : m_tester.tryAll(start, velocities))
                m_findings.map.cells[order[at++]].pinsDown = trial.pinsDown();
            findBest(m_findings);
            if (m_findings.pins > 0 && m_findings.best().pinsDown == m_findings.pins)
                m_findings.clearing = {m_findings.best().velocity};
            report();
        }
    }

    /// Returns throws to try next. Half are aimed near a pin that stands. The rest vary throws of the map that downed a
    /// pin, which helps where the way to the pins is not straight.
    std::vector<Vec2> furtherThrows(const BodyStates& states) {
        std::vector<Vec2> targets;
        std::vector<Vec2> useful;
        for (auto pin = states.begin() + 1; pin != states.end(); ++pin) {
            if (!pin->fallen)
                targets.push_back(towardPin(m_playable, *pin));
        }
        for (const Throw& cell : m_findings.map.cells) {
            if (cell.pinsDown > 0)
                useful.push_back(cell.velocity);
        }
        const auto spread = [&] { return 2 * static_cast<double>(m_random()) / std::mt19937::max() - 1; };
        std::vector<Vec2> velocities;
        for (int index = 0; index < std::max(kLeastFurtherTries, m_options.throws / kMapThrowsPerFurtherTry); ++index) {
            const bool aimed = index % 2 == 0 || useful.empty();
            const Vec2 model = aimed ? targets[m_random() % targets.size()] : useful[m_random() % useful.size()];
            const double speed =
                aimed ? m_findings.map.topSpeed * (kAimedSpeed + kAimedSpeedSpread * spread()) : glm::length(model);
            velocities.push_back(velocityOf(degreesOf(model) + kAimSpreadDegrees * spread(), speed));
        }
        return velocities;
    }

    void followBest(const BodyStates& start) {
        std::vector<Vec2> throws{m_findings.best().velocity};
        std::optional<BodyStates> states = m_tester.tryAll(start, throws).front().after;
        while (states && pinsLeft(*states) > 0 && std::ssize(throws) < kMostThrowsInTurn && !m_tester.isOver()) {
            const std::vector<Trial> trials = m_tester.tryAll(*states, furtherThrows(*states));
            const Trial& best = *std::ranges::min_element(trials, {}, [&](const Trial& trial) {
                return trial.after ? pinsLeft(*trial.after) : m_findings.pins + 1;
            });
            if (m_tester.isOver() || pinsLeft(*best.after) == pinsLeft(*states))
                return;
            throws.push_back(best.velocity);
            states = best.after;
        }
        if (states && pinsLeft(*states) == 0)
            m_findings.clearing = throws;
    }

    const PlayableScene& m_playable;
    const SearchOptions& m_options;
    const std::function<void(const Findings&)>& m_onProgress;
    std::mt19937 m_random;
    ThrowTester m_tester;
    Findings m_findings;
};

} // namespace

Vec2 velocityOf(double degrees, double speed) {
    const Vec2 exact = Vec2(std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees))) * speed;
    return {snapped(exact.x, 0.001), snapped(exact.y, 0.001)};
}

double degreesOf(const Vec2& velocity) {
    return glm::degrees(std::atan2(velocity.x, velocity.y));
}

Findings searchThrows(const PlayableScene& playable, const SearchOptions& options, const std::stop_token& stop,
                      const std::function<void(const Findings&)>& onProgress) {
    Findings findings = ThrowSearch(playable, options, stop, onProgress).run();
    findings.complete = findings.complete && !stop.stop_requested();
    if (!findings.complete)
        findings.unreached.clear();
    return findings;
}

} // namespace triptych::bowling
