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
CellCode codeOf(Kind kind);
CellCode ballCode(int player);
CellCode codeOfSymbol(QByteArrayView character);
QByteArray symbolOf(CellCode code);

std::optional<Kind> kindOf(CellCode code);
/// From 1; 0 if the cell holds no ball.
int playerOf(CellCode code);
bool isKnown(CellCode code);

/// As in JSON.
QString keyOf(Kind kind);
QString nameOf(Kind kind);
QString nameOf(CellCode code);
/// What it does to a ball, in one sentence.
QString effectOf(Kind kind);

} // namespace triptych::ultrapool
