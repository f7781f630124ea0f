#pragma once

#include "core/colorban/results/solve_result.h"

namespace triptych {
class ProgressStore;
}

namespace triptych::colorban {

/// Returns the key that a level's result is stored under. It is made from the board and the rules alone, and stays the
/// same when the level is moved, renamed, turned, mirrored, cropped or decorated. It is empty for a level with a fault.
QByteArray resultKey(const Level& level);

/// Stores the result, in place of any that the level had.
void keepResult(ProgressStore& store, const Level& level, const SolveResult& result);

/// Reads one stored result. It returns nothing if the bytes are not one, or if their solution does not win the level.
std::optional<SolveResult> resultOfRecord(const QByteArray& bytes, const Level& level);

/// Returns the stored result of each of those maps, or nothing where there is none. Each solution has been replayed on
/// its map. After a stop, results are missing.
std::vector<std::optional<SolveResult>> recallResults(ProgressStore& store, const CollectionSnapshot& snapshot,
                                                      const std::vector<int>& indexes,
                                                      const std::stop_token& stop = {});

} // namespace triptych::colorban
