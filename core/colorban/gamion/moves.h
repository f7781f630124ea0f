#pragma once

#include "core/colorban/rules/play.h"

namespace triptych::colorban {

/// The moves that could be read from a text.
struct ReadMoves {
    std::vector<Move> moves;
    bool whole = true; ///< false if the text goes on with something that is no move
};

/// Reads moves up to the first that cannot be read, or that names a hero whom the board does not have.
/// `sokobanForms` allows run lengths and the `*` mark, as a plain map's notes do.
ReadMoves readMoves(QByteArrayView text, const std::vector<Mover>& movers, bool sokobanForms);

/// Writes the moves as a playpath has them, on one line. `capitals` tells for each whether more than one piece moved;
/// those beyond its end are in lower case.
QByteArray movesText(std::span<const Move> moves, const std::vector<Mover>& movers, const std::vector<bool>& capitals);
/// Writes the moves of a game that started with `movers`, with the right capitals.
QByteArray movesText(const Play& play, const std::vector<Mover>& movers);

/// Returns `l`, `r`, `u` or `d`, or its capital.
char letterOf(Direction direction, bool capital);
/// Returns the direction of a move's letter in either case, or nothing for any other character.
std::optional<Direction> directionOfLetter(char letter);
/// Writes the counts as "M.I.C": moves, interactions and changes.
QString countsText(Counts counts);

} // namespace triptych::colorban
