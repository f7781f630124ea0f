#include "editor/ultrapool/export/exporters.h"

#include "core/ultrapool/config/config.h"
#include "editor/ultrapool/share/config_zip.h"

namespace triptych::ultrapool {

Exporters<TableToExport> tableExporters() {
    return {copyExporter<TableToExport>(tableFormat()), pngExporter()};
}

Exporters<LevelFile> configExporters() {
    return {copyExporter<LevelFile>(configFormat()), configZipExporter()};
}

} // namespace triptych::ultrapool
