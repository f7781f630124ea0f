#pragma once

#include "core/colorban/generator/starts/search_room.h"

namespace triptych::colorban::generator {

/// One way in which a hero may just have moved a piece, or jumped it. The places count from where that piece stands.
struct ReverseMove {
    /// The hero's index among the room's pieces, or kNone for its walker.
    int hero = SearchRoom::kNone;
    Direction pressed = Direction::Left;
    int pieceBefore = 0;
    int heroBefore = 0;
    int heroAfter = 0;
};

/// Returns the ways in which the game lets the room's heroes interact with the piece of that index.
std::vector<ReverseMove> reverseMovesOf(const Engine& engine, const SearchRoom& room, int piece);

/// Tells whether a move can only be one hero pushing one box, so that its reversal needs no check by the rules engine.
bool hasOnlySinglePushes(const Engine& engine, const SearchRoom& room);

} // namespace triptych::colorban::generator
