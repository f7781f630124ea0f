#include "core/colorban/solver/shorten/sweep_search.h"

#include "core/colorban/solver/search/replay.h"

#include <cmath>

namespace triptych::colorban::solver {
namespace {

// The figures in this file were chosen by trial on the levels that the benchmark of shortening leaves out.

constexpr double kFirstWidth = 4;
/// A sweep that gains less than this share of the length makes the next one wider.
constexpr double kSmallGain = 0.001;
constexpr double kWidening = 1.15;
/// These two hold a sweep's memory to about 150 MB.
constexpr double kMostWidth = 30'000;
constexpr double kMostPositionsInSweep = 20e6;
/// A long sweep gives out what it has gained about five times a second, so that a stop loses little.
constexpr std::int64_t kWorkBetweenSharings = 25'000'000;

// A narrow beam is best spent on one or two boxes.
int mostBoxesAt(double width) {
    return width < 100 ? 2 : width < 2000 ? 4 : Difference::kMostBoxes;
}

} // namespace

SweepSearch::SweepSearch(const SokobanLevel& level, BestSolution& best, unsigned seed, const WorkMeter& limits)
    : Search(limits), m_level(level), m_best(best), m_exactPrices(Prices::exactly(best.metric())), m_random(seed),
      m_path(sharedPath()), m_forward(level, SearchDirection::Forward, level.boxes, m_path.endBoxes(), meter()),
      m_backward(level, SearchDirection::Backward, m_path.endBoxes(), level.boxes, meter()),
      m_direction(seed % 2 == 0 ? SearchDirection::Forward : SearchDirection::Backward), m_width(kFirstWidth) {}

Outcome SweepSearch::advance() {
    if (!m_sweep)
        beginSweep();
    m_sweep->advance();
    if (m_sweep->isDone() || meter().work() >= m_nextSharing)
        shareGains();
    if (m_sweep->isDone()) {
        if (double(m_path.cost(m_exactPrices)) > (1 - kSmallGain) * double(m_costBeforeSweep))
            m_width =
                std::min({m_width * kWidening, kMostWidth, kMostPositionsInSweep / double(m_path.pushes().size())});
        m_earlierPositions += m_sweep->positions();
        m_sweep.reset();
        m_direction = reversed(m_direction);
    }
    return Outcome::Searching;
}

PushPath SweepSearch::sharedPath() {
    return {m_level, PushPath::pushesIn(m_level, m_best.moves()), meter()};
}

// The standard library's distributions differ from one library to the next, and the answer must not.
double SweepSearch::draw(double least, double greatest) {
    return least + (greatest - least) * (double(m_random()) / (double(std::mt19937::max()) + 1));
}

SweepSettings SweepSearch::drawSettings() {
    // The lesser count is given some weight, since it guides the beam where the other is level.
    constexpr Prices kByMoves{.push = 1025, .walk = 1024};
    constexpr Prices kByPushes{.push = 1024, .walk = 8};
    const int boxes = int(draw(1, mostBoxesAt(m_width) + 1));
    return {.prices = m_best.metric() == Metric::Moves ? kByMoves : kByPushes,
            .width = std::max(2, int(m_width) / boxes),
            .boxes = boxes,
            .reach = int(draw(2, 20)),
            .progress = m_best.metric() == Metric::Moves ? draw(1.3, 3.5) : draw(0.9, 2),
            .nearness = draw(0, 1),
            .ageing = std::ldexp(1.0, -int(draw(0, 7))),
            .debt = draw(0, 4)};
}

void SweepSearch::beginSweep() {
    const double cuts = draw(0, 0.3);
    const SweepSettings settings = drawSettings();
    m_sweep.emplace(m_level, Guide(m_level, m_path, m_direction, cuts, m_random),
                    m_direction == SearchDirection::Forward ? m_forward : m_backward, settings, meter());
    m_costBeforeSweep = m_path.cost(m_exactPrices);
    m_nextSharing = meter().work() + kWorkBetweenSharings;
}

// Where the sweep's way is as short as the old one, it is taken, since the next sweep may find more from there.
void SweepSearch::shareGains() {
    const PushPath swept(m_level, m_sweep->pushes(), meter());
    const PushPath shared = sharedPath();
    m_path = PushPath(m_level, swept.mergedWith(shared, m_exactPrices), meter());
    if (m_path.cost(m_exactPrices) < shared.cost(m_exactPrices) || m_earlierPositions == 0)
        m_best.offer(movesOf(m_best.start(), m_path.moves()));
    m_nextSharing = meter().work() + kWorkBetweenSharings;
}

} // namespace triptych::colorban::solver
