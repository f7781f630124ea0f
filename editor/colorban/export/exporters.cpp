#include "editor/colorban/export/exporters.h"

namespace triptych::colorban {

Exporters<MapsToExport> mapExporters() {
    return {
        gamionExporter(), sokExporter(), xsbExporter(), slcExporter(), pngExporter(),
    };
}

} // namespace triptych::colorban
