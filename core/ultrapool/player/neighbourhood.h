#pragma once

#include "core/ultrapool/play/game_position.h"
#include "core/ultrapool/play/rounded_rect.h"

#include <QRandomGenerator>

namespace triptych::ultrapool {

/// A block, with the shape that a ball meets.
struct ShapedBlock {
    Block block;
    RoundedRect shape;
};

/// The part of a game that the computer thinks about in one turn. On a usual table that is all of it. On a crowded one
/// it is what lies nearest to one of the player's balls, so that a turn takes a bounded time.
struct Neighbourhood {
    QSize tableSize;
    int player = 0;
    /// None of them is in a pocket. The first `ownCount` are the player's.
    Balls balls;
    int ownCount = 0;
    /// By ball, its index in the whole position.
    std::vector<int> indexes;
    /// The solid blocks come first, then the pockets, then the rest.
    std::vector<ShapedBlock> blocks;
    int solidCount = 0;
    int pocketCount = 0;
    /// It counts the balls beyond the neighbourhood too.
    ByPlayer<int> ballsLeft{};

    std::span<const ShapedBlock> solids() const { return std::span(blocks).first(solidCount); }
    std::span<const ShapedBlock> pockets() const { return std::span(blocks).subspan(solidCount, pocketCount); }
};

/// Returns the neighbourhood of the player whose turn it is. The game must not be over.
Neighbourhood neighbourhoodOf(const TableLayout& layout, const GamePosition& position, QRandomGenerator& random);

} // namespace triptych::ultrapool
