#include "core/colorban/generator/selection.h"

#include "core/colorban/generator/breeding/room.h"

#include <algorithm>
#include <numeric>

namespace triptych::colorban::generator {
namespace {

/// Rooms are alike if at most one cell in this many differs.
constexpr int kCellsPerDifference = 6;
/// Levels that are alike have a like rank, so each is compared only with this many before it.
constexpr size_t kMostCompared = 50;

QPoint oriented(QPoint point, int orientation) {
    if ((orientation & 4) != 0)
        point = point.transposed();
    return {(orientation & 1) != 0 ? -point.x() : point.x(), (orientation & 2) != 0 ? -point.y() : point.y()};
}

QPoint meanOf(const std::vector<QPoint>& points) {
    return std::accumulate(points.begin(), points.end(), QPoint()) / static_cast<qreal>(points.size());
}

} // namespace

bool areAlike(const Board& one, const Board& other) {
    const std::vector<QPoint> cells = mainAreaOf(one);
    const std::vector<QPoint> otherCells = mainAreaOf(other);
    if (cells.empty() || otherCells.empty())
        return false;
    Grid<Cell> otherRoom(other.cells.size(), Cell::wall());
    for (const QPoint point : otherCells)
        otherRoom[point] = other.cells[point];
    const auto fits = [&](int orientation, QPoint shift) {
        qsizetype differences = std::ssize(otherCells);
        int boxes = 0;
        int boxesAlike = 0;
        for (const QPoint point : cells) {
            const Cell own = one.cells[point];
            const Cell theirs = otherRoom.valueOr(oriented(point, orientation) + shift, Cell::wall());
            differences += theirs.hasBlackWall() ? 1 : (own.fixture() == theirs.fixture() ? -1 : 0);
            const bool hasBox = own.mover() && own.mover()->race == Race::Box;
            boxes += hasBox ? 1 : 0;
            boxesAlike += hasBox && own.mover() == theirs.mover() ? 1 : 0;
        }
        return differences == 0 ? 2 * boxesAlike > boxes : differences * kCellsPerDifference <= std::ssize(cells);
    };
    const QPoint middle = meanOf(cells);
    const QPoint otherMiddle = meanOf(otherCells);
    bool isAlike = false;
    for (int orientation = 0; orientation < 8 && !isAlike; ++orientation) {
        const QPoint shift = otherMiddle - oriented(middle, orientation);
        forEachPoint(QRect(shift, shift).adjusted(-1, -1, 1, 1),
                     [&](QPoint tried) { isAlike = isAlike || fits(orientation, tried); });
    }
    return isAlike;
}

double distanceFrom(std::optional<double> difficulty, const GeneratedLevel& level) {
    return std::abs(difficulty.value_or(100) - level.difficulty);
}

std::vector<GeneratedLevel> bestOf(std::vector<GeneratedLevel> levels, int count, std::optional<double> difficulty,
                                   bool mayBeAlike) {
    const auto rank = [&](const GeneratedLevel& level) {
        return std::pair(distanceFrom(difficulty, level), -level.runs());
    };
    std::ranges::stable_sort(levels, {}, rank);
    std::vector<GeneratedLevel> best;
    for (int pass = 0; pass < (mayBeAlike ? 2 : 1); ++pass) {
        for (const GeneratedLevel& level : levels) {
            if (std::ssize(best) == count || std::ranges::count(best, level.key, &GeneratedLevel::key) > 0)
                continue;
            const auto isAlike = [&](const GeneratedLevel& taken) { return areAlike(taken.board, level.board); };
            if (pass > 0 || std::ranges::none_of(std::span(best).last(std::min(best.size(), kMostCompared)), isAlike))
                best.push_back(level);
        }
    }
    std::ranges::stable_sort(best, {}, rank);
    return best;
}

} // namespace triptych::colorban::generator
