#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/export/exporters.h"
#include "editor/colorban/render/contact_sheet.h"
#include "editor/colorban/render/map_image.h"
#include "editor/render/png_export.h"

namespace triptych::colorban {

Result<QImage> pictureOf(const MapsToExport& chosen) {
    return chosen.asContactSheet ? renderContactSheet(chosen.snapshot, chosen.maps, chosen.look.imageSource)
                                 : renderBoard(chosen.snapshot.level(chosen.maps.front()).board, chosen.look,
                                               chosen.size, chosen.solution);
}

Exporter<MapsToExport> pngExporter() {
    return {pngFormat(), [](const MapsToExport& chosen, const QString& path) {
                return pictureOf(chosen).map([&](const QImage& drawn) { return preparePng(drawn, path); });
            }};
}

Exporter<MapsToExport> pdfExporter() {
    return {{"pdf", Tr::tr("PDF document"), {"pdf"}, OutputFormat::Kind::Picture},
            [](const MapsToExport& chosen, const QString& path) {
                const Result<QByteArray> pdf =
                    chosen.asContactSheet ? contactSheetPdf(chosen.snapshot, chosen.maps, chosen.look.imageSource)
                                          : pictureOf(chosen).and_then(picturePdf);
                return pdf.map([&](const QByteArray& bytes) {
                    return PreparedExport{.write = [path, bytes] { return writeBytes(path, bytes); }};
                });
            }};
}

} // namespace triptych::colorban
