#pragma once

#include "core/bowling/importing/import_model.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/text/result.h"

class QWidget;

namespace triptych::bowling {

/// Asks for the up axis and the scale, and reads the model or the .trx on another thread. None if the user cancels.
std::optional<Result<Faces>> askAndImport(QWidget* parent, const QString& path);
/// Asks for a file and its options, and writes it. Gives its path, or nothing.
QString askAndExport(QWidget* parent, const MeshPtr& mesh, const QString& suggestion);

} // namespace triptych::bowling
