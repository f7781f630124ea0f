#include "editor/ultrapool/share/config_zip.h"

#include "core/ultrapool/references/references.h"
#include "editor/render/zip_export.h"
#include "editor/ultrapool/render/table_painter.h"

#include <QFileInfo>

namespace triptych::ultrapool {
namespace {

QImage firstTablePicture(const LevelFile& file) {
    const SharedConfig config = parseConfig(file.source.text);
    if (config->tables().empty())
        return {};
    const QString folder = QFileInfo(file.path).absolutePath();
    return file.files.read(findIgnoringCase(file.files, folder, config->tables().front().text))
        .and_then([&](const Text& text) {
            return renderTable(*parseTable(text), kZipPicture, std::make_shared<Skin>(*config, file.files, folder));
        })
        .value_or(QImage());
}

} // namespace

Exporter<LevelFile> configZipExporter() {
    return {zipFormat(), [](const LevelFile& file, const QString& path) {
                return prepareZip(packWithReferences(file, configReferences(file)), firstTablePicture(file), path);
            }};
}

} // namespace triptych::ultrapool
