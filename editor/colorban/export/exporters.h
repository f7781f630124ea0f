#pragma once

#include "core/text/exporter.h"
#include "editor/colorban/render/trace_painting.h"

namespace triptych::colorban {

/// Some maps of a collection, with the user's choices for a picture of them.
struct MapsToExport {
    CollectionSnapshot snapshot;
    std::vector<int> maps; ///< Their indexes. A picture shows the first, unless it is a contact sheet.
    Look look;             ///< The first map's. Only pictures need it.
    std::optional<QSize> size;
    bool asContactSheet = false;
    ShownTrace solution; ///< What a picture of one map shows of its solution.
};

/// Returns all that a collection can be written as, for `convert`, `render` and File > Export.
Exporters<MapsToExport> mapExporters();

/// These each return one format's entry in that list.
Exporter<MapsToExport> gamionExporter();
Exporter<MapsToExport> sokExporter();
Exporter<MapsToExport> xsbExporter();
Exporter<MapsToExport> slcExporter();
Exporter<MapsToExport> pngExporter();
Exporter<MapsToExport> pdfExporter();

/// Returns the exporters of collections, with the file's own family first, and in that the format of its `ending`.
Exporters<MapsToExport> fileExporters(bool isSokoban, const QString& ending);

/// Draws the first of the maps, or the contact sheet of all.
Result<QImage> pictureOf(const MapsToExport& chosen);

} // namespace triptych::colorban
