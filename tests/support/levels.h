#pragma once

#include "tests/support/scratch_folder.h"

#include <QStringList>

namespace triptych::test {

/// The file name of one small level in each of the six formats.
QStringList levelNames();
/// Writes them, with all that they refer to, into `below` in the folder. None has a problem.
void writeLevels(const ScratchFolder& folder, const QString& below = ".");
/// For a test's _data(): the column "name", and a row for each level.
void addLevelRows();

} // namespace triptych::test
