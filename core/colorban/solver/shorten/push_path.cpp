#include "core/colorban/solver/shorten/push_path.h"

#include "core/colorban/solver/shorten/walker.h"

#include <algorithm>
#include <unordered_map>

namespace triptych::colorban::solver {
namespace {

// This is the finishing step of SplitMix64, which turns counting numbers into ones that look random.
std::uint64_t scrambled(std::uint64_t number) {
    number *= 0x9E3779B97F4A7C15;
    number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9;
    number = (number ^ (number >> 27)) * 0x94D049BB133111EB;
    return number ^ (number >> 31);
}

void push(const SokobanLevel& level, Walker& walker, BoxStep step) {
    walker.forget();
    walker.toggle(step.from);
    walker.toggle(level.next[step.from][step.toward]);
}

FloorCell cellBehind(const SokobanLevel& level, BoxStep step) {
    return level.next[step.from][opposite(step.toward)];
}

} // namespace

Prices Prices::exactly(Metric metric) {
    constexpr std::int64_t kMoreThanAnyCount = std::int64_t{1} << 30;
    return metric == Metric::Moves ? Prices{kMoreThanAnyCount + 1, kMoreThanAnyCount} : Prices{kMoreThanAnyCount, 1};
}

std::uint64_t boxHash(FloorCell cell) {
    return scrambled(2 * cell + 1);
}

std::uint64_t heroHash(FloorCell cell) {
    return scrambled(2 * cell + 2);
}

PushPath::PushPath(const SokobanLevel& level, std::vector<BoxStep> pushes, WorkMeter& meter)
    : m_level(&level), m_pushes(std::move(pushes)), m_walked{0}, m_hashes{heroHash(level.hero)} {
    Walker walker(level, level.boxes);
    FloorCell hero = level.hero;
    std::uint64_t boxes = 0;
    for (const BoxStep step : m_pushes) {
        const FloorCell behind = cellBehind(level, step);
        walker.walk(hero, behind, 0);
        meter.spend(walker.reached());
        m_walked.push_back(m_walked.back() + walker.steps(behind));
        push(level, walker, step);
        hero = step.from;
        boxes ^= boxHash(step.from) ^ boxHash(level.next[step.from][step.toward]);
        m_hashes.push_back(boxes ^ heroHash(hero));
    }
}

std::vector<BoxStep> PushPath::pushesIn(const SokobanLevel& level, std::span<const Move> moves) {
    Walker walker(level, level.boxes);
    std::vector<BoxStep> pushes;
    FloorCell hero = level.hero;
    for (const Move& move : moves) {
        const int side = int(move.direction);
        hero = level.next[hero][side];
        if (walker.hasBox(hero))
            push(level, walker, pushes.emplace_back(BoxStep{hero, std::uint8_t(side)}));
    }
    return pushes;
}

std::int64_t PushPath::cost(Prices prices, std::size_t count) const {
    return prices.push * std::int64_t(count) + prices.walk * m_walked[count];
}

std::vector<FloorCell> PushPath::endBoxes() const {
    Walker walker(*m_level, m_level->boxes);
    for (const BoxStep step : m_pushes)
        push(*m_level, walker, step);
    std::vector<FloorCell> boxes;
    for (FloorCell cell = 0; cell < m_level->wall(); ++cell) {
        if (walker.hasBox(cell))
            boxes.push_back(cell);
    }
    return boxes;
}

std::vector<CellMove> PushPath::moves() const {
    Walker walker(*m_level, m_level->boxes);
    std::vector<CellMove> moves;
    FloorCell hero = m_level->hero;
    for (const BoxStep step : m_pushes) {
        // The walk is measured from its far end, so that each step is one to a nearer cell.
        walker.walk(cellBehind(*m_level, step), hero, 0);
        while (walker.steps(hero) > 0) {
            const auto& next = m_level->next[hero];
            const auto nearer = std::ranges::min_element(next, {}, [&](FloorCell cell) { return walker.steps(cell); });
            moves.push_back({m_level->boardCells[hero], int(nearer - next.begin())});
            hero = *nearer;
        }
        moves.push_back({m_level->boardCells[hero], step.toward});
        push(*m_level, walker, step);
        hero = step.from;
    }
    return moves;
}

std::vector<BoxStep> PushPath::mergedWith(const PushPath& other, Prices prices) const {
    std::unordered_map<std::uint64_t, std::size_t> placeInOther;
    for (std::size_t count = 0; count < other.m_hashes.size(); ++count)
        placeInOther[other.m_hashes[count]] = count;

    std::vector<BoxStep> merged;
    std::size_t mine = 0;
    std::size_t theirs = 0;
    const auto takeCheaper = [&](std::size_t myEnd, std::size_t theirEnd) {
        if (cost(prices, myEnd) - cost(prices, mine) <= other.cost(prices, theirEnd) - other.cost(prices, theirs))
            merged.insert(merged.end(), m_pushes.begin() + mine, m_pushes.begin() + myEnd);
        else
            merged.insert(merged.end(), other.m_pushes.begin() + theirs, other.m_pushes.begin() + theirEnd);
        mine = myEnd;
        theirs = theirEnd;
    };
    for (std::size_t count = 1; count < m_hashes.size(); ++count) {
        if (const auto found = placeInOther.find(m_hashes[count]);
            found != placeInOther.end() && found->second > theirs)
            takeCheaper(count, found->second);
    }
    takeCheaper(m_pushes.size(), other.m_pushes.size());
    return merged;
}

} // namespace triptych::colorban::solver
