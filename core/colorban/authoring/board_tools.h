#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "core/colorban/authoring/edit_sequence.h"
#include "core/colorban/rules/play.h"
#include "core/grid/selection.h"

namespace triptych::colorban {

/// How many pieces of each breed a board has in play.
using Tally = std::array<int, kBreeds>;
/// Counts the pieces on the cells in play.
Tally tallyOf(const Board& board);

/// Returns the breed of mover that goes with a brush: a hero or a box itself, the mover that is home on a target, and
/// for any other piece the board's first box.
Breed moverMeantBy(Breed piece, const Board& board);

/// Gives the selected pieces that colour. Black walls and black ground are the room itself, and stay.
Grid<Cell> recoloured(Grid<Cell> cells, const Selection& selection, int colour);

/// Puts black walls round the selection; with none, round the floor that the pieces stand on. The board grows if it
/// must.
Result<Edits> wallIn(const CollectionSnapshot& snapshot, int index, const Selection& selection);

/// Adds the reverse map after map `index`: it starts where `solved` ended, its targets are where the pieces began, and
/// pushes are pulls. It gets the moves backward as its playpath, if they win it.
Result<Rearrangement> addReverseMap(const CollectionSnapshot& snapshot, int index, const Play& solved);

/// Makes a position of the map its start. A piece that has an image of its own keeps it.
Result<Edits> startFrom(const CollectionSnapshot& snapshot, int index, const Engine& position);

/// Returns the cell that is written at this offset of a map's bytes.
std::optional<QPoint> cellAtOffset(const Map& map, qsizetype offset);

/// Returns a small board with pieces of several colours, for showing a dress where there is no map.
Board showcaseBoard();

} // namespace triptych::colorban
