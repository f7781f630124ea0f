#include "editor/colorban/export/exporters.h"

namespace triptych::colorban {

Exporters<MapsToExport> mapExporters() {
    return {
        gamionExporter(), sokExporter(), xsbExporter(), slcExporter(), pngExporter(), pdfExporter(),
    };
}

Exporters<MapsToExport> fileExporters(bool isSokoban, const QString& ending) {
    if (!isSokoban)
        return {gamionExporter(), sokExporter(), xsbExporter(), slcExporter()};
    // A gamion is not offered, since the way to Colorban is to convert the file.
    Exporters<MapsToExport> family{sokExporter(), xsbExporter(), slcExporter()};
    std::ranges::stable_partition(family, [&](const auto& each) { return each.format.isCalled(ending.toLower()); });
    return family;
}

} // namespace triptych::colorban
