#include "editor/colorban/export/exporters.h"
#include "editor/colorban/render/map_image.h"
#include "editor/render/png_export.h"

namespace triptych::colorban {

Exporter<MapsToExport> pngExporter() {
    return {pngFormat(), [](const MapsToExport& chosen, const QString& path) {
                const Result<QImage> image =
                    chosen.asContactSheet
                        ? renderContactSheet(chosen.snapshot, chosen.maps, chosen.look.imageSource)
                        : renderBoard(chosen.snapshot.level(chosen.maps.front()).board, chosen.look, chosen.size);
                return image.map([&](const QImage& drawn) { return preparePng(drawn, path); });
            }};
}

} // namespace triptych::colorban
