#pragma once

#include "core/text/exporter.h"
#include "core/ultrapool/table/table.h"
#include "editor/ultrapool/render/skin.h"

namespace triptych::ultrapool {

/// A table's file, with the user's choices for a picture of it.
struct TableToExport : LevelFile {
    SharedTable table;
    std::shared_ptr<const Skin> skin; ///< Null for the editor's own artwork.
    std::optional<QSize> size;
};

/// Returns all that a table can be written as, for `convert`, `render` and File > Export.
Exporters<TableToExport> tableExporters();
/// Returns all that a config can be written as.
Exporters<LevelFile> configExporters();

Exporter<TableToExport> pngExporter();

} // namespace triptych::ultrapool
