#pragma once

#include "core/bowling/modelling/mesh_selection.h"

namespace triptych::bowling {

/// Returns the selection with all that has the colour of any part of it, to within this many of 255 in each channel.
/// A face's colour is the mean of its corners'.
MeshSelection sameColour(const Mesh& mesh, const MeshSelection& selection, int within);
/// Returns the selection with all faces that are as steep as any that it touches, to within this many degrees. A floor
/// has a slope of 0, a wall 90 and a ceiling 180.
MeshSelection sameSlope(const Mesh& mesh, const MeshSelection& selection, double withinDegrees);

} // namespace triptych::bowling
