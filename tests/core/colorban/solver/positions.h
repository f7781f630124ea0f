#pragma once

#include "core/colorban/rules/engine.h"

#include <QRandomGenerator>

namespace triptych::colorban {

/// Rows are parted by `|`. Sokoban's symbols, and: `a` `b` heroes, `A` `B` boxes, `1` `2` their targets, `!` a hero's
/// target, `j` a blue wall.
Board sketchBoard(const QString& rows);
Engine sketch(const QString& rows, const QString& game = "sokoban");
/// Moves of the first hero, from the letters l, r, u and d.
std::vector<Move> spell(const Engine& position, const QString& letters);
bool wins(Engine position, std::span<const Move> moves);

/// A small board with any pieces, spare ones and spare targets too. About half can be won.
Board randomBoard(QRandomGenerator& random, const Game& game);
/// A small Sokoban level.
Board randomSokoban(QRandomGenerator& random);
/// The Sokoban level with a spare box, or a target for the hero, or that and a spare target.
Board withPiecesToSpare(QRandomGenerator& random, Board board);
Game randomGame(QRandomGenerator& random);
/// For a failure's message.
QByteArray picture(const Board& board);

/// The least cost of a win, by a breadth-first search that prunes nothing. A walk costs `walkCost`, 0 or 1, and an
/// interaction costs 1.
std::optional<int> plainSearch(Engine engine, int walkCost);

} // namespace triptych::colorban
