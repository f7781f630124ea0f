#pragma once

#include "core/ultrapool/table/table_layout.h"

namespace triptych::ultrapool {

/// Returns one of the samples, by its file's name without the ending.
SharedTableLayout sampleLayout(const QString& name);

/// Returns a table of a usual size with two to six pockets, a few objects of any kind, and two to five balls for each
/// player, all put down by chance. The players and the search were tuned only on seeds below kFirstUnseenSeed.
SharedTableLayout randomTable(quint32 seed, int players);

inline constexpr quint32 kFirstUnseenSeed = 1000;

} // namespace triptych::ultrapool
