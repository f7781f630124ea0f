#include "core/colorban/solver/shorten/box_outlook.h"

#include "core/colorban/solver/search/assignment.h"

namespace triptych::colorban::solver {

BoxOutlook::BoxOutlook(const SokobanLevel& level, SearchDirection direction, std::span<const FloorCell> starts,
                       std::span<const FloorCell> ends, WorkMeter& meter)
    : m_toGo(level.size() + 1), m_kinds(level.size() + 1, Kind::Dead) {
    const auto unreachable = Assignment::Cost(level.size());
    std::vector<Assignment::Cost> distances(level.size() * ends.size(), unreachable);
    const auto row = [&](FloorCell cell) { return &distances[cell * ends.size()]; };
    for (std::size_t end = 0; end < ends.size() && !meter.mustStop(); ++end) {
        std::vector<FloorCell> queue{ends[end]};
        row(ends[end])[end] = 0;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const FloorCell cell = queue[head];
            m_kinds[cell] = Kind::Live;
            for (int side = 0; side < kSides; ++side) {
                const FloorCell before = level.next[cell][side];
                const FloorCell hero =
                    direction == SearchDirection::Forward ? level.next[before][side] : level.next[cell][opposite(side)];
                if (before != level.wall() && hero != level.wall() && row(before)[end] == unreachable) {
                    row(before)[end] = row(cell)[end] + 1;
                    queue.push_back(before);
                }
            }
        }
        meter.spend(std::ssize(queue));
    }
    for (const FloorCell end : ends)
        m_kinds[end] = Kind::End;

    Assignment matching(int(ends.size()));
    for (int box = 0; box < std::ssize(starts); ++box)
        matching.setRow(box, row(starts[box]));
    matching.solve(meter);
    for (FloorCell cell = 0; cell < level.wall(); ++cell)
        m_toGo[cell] = int(matching.price(row(cell)));
}

} // namespace triptych::colorban::solver
