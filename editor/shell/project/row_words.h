#pragma once

#include "core/project/project_tree.h"
#include "editor/shell/look/theme.h"

namespace triptych {

/// One part of the line under a row's name. Its icon tells what its colour does.
struct RowBadge {
    QString icon;
    Tone tone = Tone::Quiet;
    QString text;
};

/// Returns the name of a folder or a file, or the title of a level.
QString nameOfRow(const Project& project, const TreeRow& row);
/// Returns the row's verdict and its counts of problems, as short as a narrow panel needs them.
std::vector<RowBadge> badgesOfRow(const Project& project, const TreeRow& row);
/// Returns the same in full words, for a tooltip and a screen reader.
QString describeRow(const Project& project, const TreeRow& row);
/// Returns words such as "38 good, 2 not decided, 1 error".
QString describeCounts(const FindingCounts& counts);

} // namespace triptych
