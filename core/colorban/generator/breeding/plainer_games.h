#pragma once

#include "core/colorban/generator/breeding/piece_set.h"

namespace triptych::colorban::generator {

/// Returns the game with all its own rules of movement taken away: no herds, no chains, and pulls and the like either
/// forbidden or turned into pushes. A level needs its game's rules if it can be won in none of these games. Rules that
/// these pieces cannot use are left alone, so for Sokoban there are none.
std::vector<Game> plainestGames(const Game& game, const PieceSet& pieces);

/// Returns those games, and the ones that lack just one of the rules, or have the usual walls and grounds. A level that
/// can be won in none of them needs every rule.
std::vector<Game> plainerGames(const Game& game, const PieceSet& pieces);

} // namespace triptych::colorban::generator
