#pragma once

#include "core/share/packing.h"

#include <QImage>

namespace triptych {

/// The size of the picture in a zip.
inline constexpr QSize kZipPicture(960, 720);

/// Returns the format of zips.
OutputFormat zipFormat();

/// Returns an export that writes the files, with the picture unless that is null. What is missing is its losses.
Result<PreparedExport> prepareZip(Packing packing, const QImage& picture, const QString& path);

} // namespace triptych
