#pragma once

#include "core/text/exporter.h"
#include "editor/colorban/render/look.h"

namespace triptych::colorban {

/// Some maps of a collection, with the user's choices for a picture of them.
struct MapsToExport {
    CollectionSnapshot snapshot;
    std::vector<int> maps; ///< Their indexes. A picture shows the first, unless it is a contact sheet.
    Look look;             ///< The first map's. Only pictures need it.
    std::optional<QSize> size;
    bool asContactSheet = false;
};

/// Returns all that a collection can be written as, for `convert`, `render` and File > Export.
Exporters<MapsToExport> mapExporters();

/// These each return one format's entry in that list.
Exporter<MapsToExport> gamionExporter();
Exporter<MapsToExport> sokExporter();
Exporter<MapsToExport> xsbExporter();
Exporter<MapsToExport> slcExporter();
Exporter<MapsToExport> pngExporter();

} // namespace triptych::colorban
