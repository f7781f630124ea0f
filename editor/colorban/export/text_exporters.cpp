#include "core/colorban/convert/convert.h"
#include "core/colorban/publish/carried_images.h"
#include "core/text/tr.h"
#include "editor/colorban/export/exporters.h"

namespace triptych::colorban {
namespace {

Exporter<MapsToExport> textExporter(OutputFormat output, ExportFormat format) {
    return {std::move(output), [format](const MapsToExport& chosen, const QString& path) -> PreparedExport {
                const Result<ExportedFile> file = exportToFile(chosen.snapshot, chosen.maps, format, path);
                if (!file)
                    return {.refusal = file.error()};
                return {.write = [path, file] { return file->write(path); },
                        .losses = file->text.losses,
                        .note = file->images.report()};
            }};
}

} // namespace

Exporter<MapsToExport> gamionExporter() {
    return textExporter({"gamion", Tr::tr("Gamion"), {"txt", "gamion", "jwon"}}, ExportFormat::Gamion);
}

Exporter<MapsToExport> sokExporter() {
    return textExporter({"sok", Tr::tr("Sokoban, with solutions"), {"sok"}}, ExportFormat::Sok);
}

Exporter<MapsToExport> xsbExporter() {
    return textExporter({"xsb", Tr::tr("Sokoban, boards alone"), {"xsb"}}, ExportFormat::Xsb);
}

Exporter<MapsToExport> slcExporter() {
    return textExporter({"slc", Tr::tr("Sokoban XML"), {"slc"}}, ExportFormat::Slc);
}

} // namespace triptych::colorban
