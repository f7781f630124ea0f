#pragma once

#include "core/grid/cells.h"

#include <array>

namespace triptych::ultrapool {

enum class Kind { Pocket, Reflecter, Bumper, GravityWell, Repulser, Enlarger, Shrinker };

inline constexpr std::array kKinds{Kind::Pocket,   Kind::Reflecter, Kind::Bumper,  Kind::GravityWell,
                                   Kind::Repulser, Kind::Enlarger,  Kind::Shrinker};
inline constexpr int kMostPlayers = 9;

/// A cell's code is the bytes of its character, so that an unknown symbol survives being moved.
inline constexpr CellCode kEmpty = '_';
/// Returns the code of a cell that holds this kind of object.
CellCode codeOf(Kind kind);
/// Returns the code of a cell that holds a ball of this player, from 1 to 9.
CellCode ballCode(int player);
/// Returns the code of one character of a drawing. A space is read as an empty cell.
CellCode codeOfSymbol(QByteArrayView character);
/// Returns the character that stands for this code in the file.
QByteArray symbolOf(CellCode code);
/// Returns a row of cells as the file writes it, with `empty` for an empty cell.
QByteArray symbolsOf(std::span<const CellCode> cells, char empty = '_');

/// Returns the kind of object in a cell, or nothing if it holds none.
std::optional<Kind> kindOf(CellCode code);
/// Returns the player whose ball is in a cell, or 0 if it holds no ball.
int playerOf(CellCode code);
/// Says whether the game has this symbol.
bool isKnown(CellCode code);

/// Returns the name of this kind in JSON.
QString keyOf(Kind kind);
/// Returns the translated name of this kind.
QString nameOf(Kind kind);
/// Returns the translated name of whatever a cell holds.
QString nameOf(CellCode code);
/// Returns a translated sentence that says what this kind does to a ball.
QString effectOf(Kind kind);
/// Returns the same in a few words, for the palette.
QString summaryOf(Kind kind);

} // namespace triptych::ultrapool
