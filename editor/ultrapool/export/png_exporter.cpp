#include "editor/render/png_export.h"
#include "editor/ultrapool/export/exporters.h"
#include "editor/ultrapool/render/table_painter.h"

namespace triptych::ultrapool {

Exporter<TableToExport> pngExporter() {
    return {pngFormat(), [](const TableToExport& chosen, const QString& path) {
                return renderTable(*chosen.table, chosen.size, chosen.skin).map([&](const QImage& image) {
                    return preparePng(image, path);
                });
            }};
}

} // namespace triptych::ultrapool
