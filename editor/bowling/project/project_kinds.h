#pragma once

#include "editor/shell/project/project_kind.h"

namespace triptych::bowling {

/// What the project panel needs to list, check, judge, mend and export this game's files.
ProjectKind sceneProjectKind();
ProjectKind sceneListProjectKind();
ProjectKind meshProjectKind();

} // namespace triptych::bowling
