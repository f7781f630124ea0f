#include "core/bowling/play/throw_search.h"

#include "core/text/tr.h"
#include "core/work/in_job.h"
#include "core/work/parallel.h"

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

struct Trial {
    Vec2 velocity{};
    std::optional<BodyStates> after; ///< none if the search was stopped first
};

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
            findings.windowDegrees = score.second * findings.map.degreesPerColumn();
        }
    }
}

class ThrowSearch {
public:
    ThrowSearch(const PlayableScene& playable, const SearchOptions& options, const std::stop_token& stop,
                const std::function<void(const Findings&)>& onProgress)
        : m_playable(playable), m_options(options), m_stop(stop), m_onProgress(onProgress), m_random(options.seed) {}

    Findings run() && {
        Match match(m_playable);
        match.settle([this] { return isOver(); });
        m_findings.pins = static_cast<int>(m_playable.bodies.size()) - 1;
        m_findings.unreached.resize(m_findings.pins);
        std::iota(m_findings.unreached.begin(), m_findings.unreached.end(), 1);
        m_findings.map = emptyMap(m_playable, match.states(), m_options.throws, m_random);
        fillMap(match.states());
        if (m_findings.pins > 0 && m_findings.clearing.empty() && !isOver())
            followBest(match.states());
        m_findings.complete = !m_cutShort;
        return std::move(m_findings);
    }

private:
    bool mustStop() const {
        checkpoint();
        return m_stop.stop_requested() || m_options.deadline.hasExpired();
    }

    /// Notes that work was left undone.
    bool isOver() { return m_cutShort = m_cutShort || mustStop(); }

    std::optional<BodyStates> play(const BodyStates& start, const Vec2& velocity) const {
        // Making a world of thousands of pins takes time too.
        if (mustStop())
            return std::nullopt;
        Match match(m_playable, start);
        match.throwBall(velocity);
        bool stopped = false;
        match.run(m_playable.constants.throwSeconds + kSecondsAfterThrow, [&] { return stopped = mustStop(); });
        return stopped ? std::nullopt : std::optional(match.states());
    }

    std::vector<Trial> tryAll(const BodyStates& start, std::span<const Vec2> velocities) {
        std::vector<Trial> trials(velocities.size());
        inParallel(static_cast<int>(trials.size()), m_options.threads, [&](int index) {
            trials[index] = {velocities[index], play(start, velocities[index])};
            return true;
        });
        for (const Trial& trial : trials) {
            m_cutShort = m_cutShort || !trial.after;
            if (!trial.after)
                continue;
            ++m_findings.throwsTried;
            std::erase_if(m_findings.unreached,
                          [&](int pin) { return (*trial.after)[pin].struck || (*trial.after)[pin].fallen; });
        }
        return trials;
    }

    void fillMap(const BodyStates& start) {
        const Indices order = coarseToFine(m_findings.map);
        // The first batches are small, so that an answer comes soon even for a heavy scene.
        for (size_t first = 0, count = 1; first < order.size() && !isOver();
             first += count, count = std::min<size_t>(2 * count, kBatch * m_options.threads)) {
            std::vector<Vec2> velocities;
            for (size_t at = first; at < std::min(first + count, order.size()); ++at)
                velocities.push_back(m_findings.map.cells[order[at]].velocity);
            for (size_t at = first; const Trial& trial : tryAll(start, velocities))
                m_findings.map.cells[order[at++]].pinsDown =
                    trial.after ? m_findings.pins - pinsLeft(*trial.after) : -1;
            findBest(m_findings);
            if (m_findings.pins > 0 && m_findings.best().pinsDown == m_findings.pins)
                m_findings.clearing = {m_findings.best().velocity};
            reportProgress(m_findings.throwsTried, static_cast<double>(order.size()));
            if (m_onProgress)
                m_onProgress(m_findings);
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
        std::optional<BodyStates> states = play(start, throws.front());
        while (states && pinsLeft(*states) > 0 && std::ssize(throws) < kMostThrowsInTurn && !isOver()) {
            const std::vector<Trial> trials = tryAll(*states, furtherThrows(*states));
            const Trial& best = *std::ranges::min_element(trials, {}, [&](const Trial& trial) {
                return trial.after ? pinsLeft(*trial.after) : m_findings.pins + 1;
            });
            if (isOver() || pinsLeft(*best.after) == pinsLeft(*states))
                return;
            throws.push_back(best.velocity);
            states = best.after;
        }
        m_cutShort = m_cutShort || !states;
        if (states && pinsLeft(*states) == 0)
            m_findings.clearing = throws;
    }

    const PlayableScene& m_playable;
    const SearchOptions& m_options;
    const std::stop_token& m_stop;
    const std::function<void(const Findings&)>& m_onProgress;
    std::mt19937 m_random;
    Findings m_findings;
    bool m_cutShort = false;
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

QString summaryOf(const Findings& findings) {
    if (findings.pins == 0)
        return Tr::tr("The scene has no pins, so it is never cleared.");
    const Throw best = findings.best();
    QString text = Tr::tr("Throws that down a pin: none found.");
    if (best.pinsDown > 0) {
        text = Tr::tr("The best throw downs %1 of %2, in a window %L3° wide.")
                   .arg(best.pinsDown)
                   .arg(findings.pins)
                   .arg(findings.windowDegrees, 0, 'f', 1);
    }
    if (!findings.clearing.empty())
        text += ' ' + Tr::tr("Fewest throws found that clear the scene: %1.").arg(findings.clearing.size());
    else if (findings.complete)
        text += ' ' + Tr::tr("Throws that clear the scene: none found.");
    return text;
}

} // namespace triptych::bowling
