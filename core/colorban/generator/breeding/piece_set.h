#pragma once

#include "core/colorban/rules/game.h"

#include <vector>

namespace triptych::colorban::generator {

/// The pieces that a new level is made of.
struct PieceSet {
    std::vector<Breed> heroes;
    /// One for each box. Each has a target of its colour.
    std::vector<Breed> boxes;
    /// The coloured walls and grounds that the game has rules of its own for.
    std::vector<Breed> scenery;
};

/// Returns the sets of pieces that bring the most of the game's kinds of interaction into play. If `colours` is 0, it
/// takes the fewest colours of box that do so. There are none if no hero can move boxes of that many colours.
std::vector<PieceSet> choosePieceSets(const Game& game, int boxes, int colours);

/// Returns the best set with only one hero, which is the quickest to search, if the game has one.
std::optional<PieceSet> loneHeroSet(const Game& game, int boxes, int colours);

/// Returns the kinds of interaction that these heroes can have with the boxes.
std::vector<Interaction> interactionsAmong(const Game& game, const PieceSet& pieces);

} // namespace triptych::colorban::generator
