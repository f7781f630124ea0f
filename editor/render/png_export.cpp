#include "editor/render/png_export.h"

#include "editor/render/image_file.h"

namespace triptych {

PreparedExport preparePng(const QImage& image, const QString& path) {
    return {.write = [image, path] { return writePng(path, image); },
            .facts = {{"width", image.width()}, {"height", image.height()}}};
}

} // namespace triptych
