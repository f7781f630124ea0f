#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"

#include <QByteArrayList>

namespace triptych::colorban {

/// Returns whether black pieces move in this game as they do in Sokoban.
bool playsAsSokoban(const Game& game);
/// Returns the board with Sokoban's pieces alone: black walls, boxes and targets, and one hero.
Board blackened(const Board& board);
/// Returns the rows of a black board. If a Sokoban program would play other cells of them, walls are added round the
/// cells in play.
QByteArrayList sokobanRows(const Board& board);

} // namespace triptych::colorban
