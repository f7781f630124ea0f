#pragma once

#include "core/text/exporter.h"

class QImage;

namespace triptych {

/// Returns an export that writes the image to `path` as a PNG. Its facts are the width and the height.
PreparedExport preparePng(const QImage& image, const QString& path);

} // namespace triptych
