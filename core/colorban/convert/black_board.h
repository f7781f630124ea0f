#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"

#include <QByteArrayList>

namespace triptych::colorban {

/// Whether black pieces move in this game as they do in Sokoban.
bool playsAsSokoban(const Game& game);
/// The board with Sokoban's pieces alone: black walls, boxes and targets, and one hero.
Board blackened(const Board& board);
/// The rows of a black board. Where they would not be read as it, it gets a wall round its cells in play.
QByteArrayList sokobanRows(const Board& board);

} // namespace triptych::colorban
