#pragma once

#include "core/bowling/mesh/mesh_edits.h"
#include "core/bowling/modelling/mesh_selection.h"
#include "core/text/result.h"

namespace triptych::bowling {

/// Works out a change to a mesh. It may run on another thread, also after a cancel, so it must own all that it reads.
using MeshOperation = std::function<Result<MeshChange>(const Mesh&, const std::stop_token&)>;

/// All that one step does to an open mesh, so that the window's thread has only to take it over.
struct PreparedChange {
    Edits edits;
    Mesh mesh;
    std::optional<MeshSelection> selection; ///< There is none if the selection stays.
};

/// Does the operation, and makes its edits, the mesh after them, and a selection of this kind. It reports its progress.
/// Fails if the operation does, if the mesh would be over a limit, or if it is stopped.
Result<PreparedChange> prepareChange(const Mesh& mesh, const MeshOperation& operation, MeshSelection::Kind kind,
                                     const std::stop_token& stop = {});

} // namespace triptych::bowling
