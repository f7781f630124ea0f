#pragma once

#include "core/bowling/importing/import_model.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/text/result.h"

class QWidget;

namespace triptych {
class Editor;
}

namespace triptych::bowling {

/// Asks for the up axis and the scale, and reads the model or the .trx as an awaited job. It tells the user of what is
/// missing, such as a texture. `facesBefore` count toward the limit. Returns nothing if the user cancels.
std::optional<Result<Faces>> askAndImport(QWidget* parent, const QString& path, int facesBefore = 0);
/// Asks for a file and its options, and writes the mesh to it as an awaited job.
void askAndExportMesh(Editor& editor, const MeshPtr& mesh);

} // namespace triptych::bowling
