#pragma once

#include "editor/shell/project/project_kind.h"

namespace triptych::colorban {

/// What the project panel needs to list, check, judge, mend and export this game's files.
ProjectKind collectionProjectKind();

} // namespace triptych::colorban
