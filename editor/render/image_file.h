#pragma once

#include "core/text/result.h"

#include <QImage>

namespace triptych {

/// Refuses an image beyond the size limit before it is decoded. Never goes to the network.
Result<QImage> readImage(const QString& path);
/// Returns the bytes of a file in a format that Qt writes, such as "PNG". They are empty for a null image.
QByteArray encodeImage(const QImage& image, const char* format, int quality = -1);
/// Writes a PNG as safely as a level is saved.
Result<> writePng(const QString& path, const QImage& image);
/// Returns a transparent image to paint on, or a refusal that names the limit.
Result<QImage> blankImage(QSize size);

} // namespace triptych
