#include "core/colorban/solver/features/meeting_place.h"

#include "core/colorban/solver/pushes/box_paths.h"
#include "core/colorban/solver/pushes/push_moves.h"

namespace triptych::colorban::solver {
namespace {

// Appends the pushes of the one run that leads from a position to the next. `moved` tells the box, if it ends where it
// began.
void addPushesBetween(const SokobanLevel& level, Key before, Key after, FloorCell moved, BoxPaths& paths,
                      std::vector<BoxStep>& pushes) {
    const Key boxesBefore = before.first(level.words());
    const Key boxesAfter = after.first(level.words());
    FloorCell from = moved;
    FloorCell to = moved;
    forEachCell(boxesBefore, [&](FloorCell box) { from = hasCell(boxesAfter, box) ? from : box; });
    forEachCell(boxesAfter, [&](FloorCell box) { to = hasCell(boxesBefore, box) ? to : box; });

    Position position(level);
    position.setBoxes(boxesBefore);
    SideConnectivity& floor = paths.connectivity();
    floor.analyzeWithout(position, from);
    int sides = 0;
    for (int side = 0; side < kSides; ++side)
        sides |= int(floor.isFree(level.next[from][side]) && floor.reaches(from, side, FloorCell(before.back())))
                 << side;
    const auto destinations = paths.explore(SearchDirection::Forward, from, sides).subspan(1);
    const auto isEnd = [&](const BoxPaths::Destination& destination) {
        return destination.cell == to && floor.reaches(to, destination.side, FloorCell(after.back()));
    };
    paths.trace(SearchDirection::Forward, *std::ranges::find_if(destinations, isEnd), pushes);
}

} // namespace

std::vector<CellMove> MeetingPlace::solutionThrough(Key key, const Trail& trail, const Trail& other) {
    struct Run {
        std::vector<Word> before;
        std::vector<Word> after;
        FloorCell moved;
    };
    std::vector<Run> runs;
    for (const SearchDirection direction : {SearchDirection::Forward, SearchDirection::Backward}) {
        std::vector<Word> child(key.begin(), key.end());
        std::vector<Word> parent(key.size());
        for (Trail at = trail.direction == direction ? trail : other; at.parent != kNoNode; child = parent) {
            const FloorCell moved = at.moved;
            at = m_table.read(at.parent, parent);
            runs.push_back(direction == SearchDirection::Forward ? Run{parent, child, moved}
                                                                 : Run{child, parent, moved});
        }
        if (direction == SearchDirection::Forward)
            std::ranges::reverse(runs);
    }
    WorkMeter uncharged;
    BoxPaths paths(m_level, uncharged);
    std::vector<BoxStep> pushes;
    for (const Run& run : runs)
        addPushesBetween(m_level, run.before, run.after, run.moved, paths, pushes);
    return movesFor(m_level, pushes);
}

bool MeetingPlace::hasFilter() {
    // Filling a table this far takes about ten times as long as clearing the filter.
    constexpr std::size_t kLeastTableBytes = 256 << 10;
    if (m_hasFilter.load(std::memory_order_acquire))
        return true;
    if (m_table.bytes() < kLeastTableBytes)
        return false;
    const std::lock_guard lock(m_mutex);
    if (m_filter.empty())
        m_filter = std::vector<std::atomic<Word>>(kFilterWords);
    m_hasFilter.store(true, std::memory_order_release);
    return true;
}

} // namespace triptych::colorban::solver
