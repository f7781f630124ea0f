#include "core/ultrapool/player/neighbourhood.h"

#include "core/ultrapool/play/block_effects.h"

namespace triptych::ultrapool {
namespace {

/// These are more than a table that is drawn for play has, and few enough that a turn takes milliseconds.
constexpr size_t kMostOwnBalls = 12;
constexpr size_t kMostRivalBalls = 28;
constexpr size_t kMostSolidBlocks = 160;
constexpr size_t kMostPocketBlocks = 24;
constexpr size_t kMostOtherBlocks = 48;

/// Keeps the `count` indexes that are nearest by `distanceOf`, in their order.
template <typename Distance>
void keepNearest(std::vector<int>& indexes, size_t count, const Distance& distanceOf) {
    if (indexes.size() <= count)
        return;
    const auto end = indexes.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::partial_sort(indexes, end, {}, [&](int index) { return std::pair(distanceOf(index), index); });
    indexes.resize(count);
    std::ranges::sort(indexes);
}

void addBlocks(Neighbourhood& nearby, const std::vector<Block>& blocks, QPointF focus) {
    std::vector<int> solids;
    std::vector<int> pockets;
    std::vector<int> others;
    for (int index = 0; index < std::ssize(blocks); ++index)
        (isSolid(blocks[index].kind) ? solids : blocks[index].kind == Kind::Pocket ? pockets : others).push_back(index);
    const auto add = [&](std::vector<int>& indexes, size_t count) {
        keepNearest(indexes, count,
                    [&](int index) { return lengthOf(closestPoint(blocks[index].cells, focus) - focus); });
        for (const int index : indexes)
            nearby.blocks.push_back({blocks[index], shapeOf(blocks[index])});
        return static_cast<int>(indexes.size());
    };
    nearby.solidCount = add(solids, kMostSolidBlocks);
    nearby.pocketCount = add(pockets, kMostPocketBlocks);
    add(others, kMostOtherBlocks);
}

} // namespace

Neighbourhood neighbourhoodOf(const TableLayout& layout, const GamePosition& position, QRandomGenerator& random) {
    Neighbourhood nearby{.tableSize = layout.size(), .player = position.turn};
    std::vector<int> own;
    std::vector<int> rivals;
    for (int index = 0; index < std::ssize(position.balls); ++index) {
        if (const BallState& ball = position.balls[index]; !ball.pocketed) {
            (ball.player == position.turn ? own : rivals).push_back(index);
            ++nearby.ballsLeft[ball.player];
        }
    }
    const QPointF focus = position.balls[own[random.bounded(static_cast<int>(own.size()))]].position;
    const auto distance = [&](int index) { return lengthOf(position.balls[index].position - focus); };
    keepNearest(own, kMostOwnBalls, distance);
    keepNearest(rivals, kMostRivalBalls, distance);
    nearby.ownCount = static_cast<int>(own.size());
    nearby.indexes = std::move(own);
    nearby.indexes.insert(nearby.indexes.end(), rivals.begin(), rivals.end());
    for (const int index : nearby.indexes)
        nearby.balls.push_back(position.balls[index]);
    addBlocks(nearby, layout.blocks(), focus);
    return nearby;
}

} // namespace triptych::ultrapool
