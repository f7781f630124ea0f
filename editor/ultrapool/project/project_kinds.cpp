#include "editor/ultrapool/project/project_kinds.h"

#include "core/project/export_plan.h"
#include "core/ultrapool/project/project_files.h"
#include "editor/ultrapool/export/exporters.h"

namespace triptych::ultrapool {
namespace {

Result<TableToExport> wholeTable(const LevelFile& file) {
    return TableToExport{file, parseTable(file.source.text)};
}

} // namespace

ProjectKind tableProjectKind() {
    return {.read = readProjectTable, .exporters = takingFiles(tableExporters(), wholeTable)};
}

ProjectKind configProjectKind() {
    return {.read = readProjectConfig};
}

} // namespace triptych::ultrapool
