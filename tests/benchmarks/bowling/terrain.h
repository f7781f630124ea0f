#pragma once

#include "core/bowling/mesh/mesh_edits.h"

namespace triptych::bowling {

/// Rolling hills, 100 units a side, of about this many faces. The numbers have the 17 digits of the game's own files.
const MeshPtr& terrain(int faces);

} // namespace triptych::bowling
