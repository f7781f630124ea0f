#pragma once

#include "core/progress/record.h"
#include "core/project/project_file.h"

namespace triptych {

/// Returns a digit for the grade, a digit that says whether the verdict is final, and the words.
Record recordOf(const LevelVerdict& verdict);
/// Reads that back. It returns nothing for a record that is empty or damaged.
std::optional<LevelVerdict> verdictIn(const Record& record);

} // namespace triptych
