#pragma once

#include "core/bowling/geometry/vectors.h"
#include "core/text/result.h"
#include <memory>

namespace triptych::bowling {

struct RgbImage {
    std::shared_ptr<const std::uint8_t> pixels; ///< Red, green and blue, row by row.
    glm::ivec2 size{};
};

/// Decodes a PNG, JPEG, TGA, BMP or GIF file. Fails for a broken one, for one over the limit on images, and for one
/// with more than `mostPixels`.
Result<RgbImage> decodeImage(QByteArrayView bytes, qint64 mostPixels);

} // namespace triptych::bowling
