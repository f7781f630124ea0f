#include "core/bowling/importing/rgb_image.h"

#include "core/text/limits.h"
#include "core/text/tr.h"

#ifdef TRIPTYCH_STB
#include <stb_image.h>
#else
#include <QBuffer>
#include <QImageReader>
#endif

namespace triptych::bowling {
namespace {

Result<RgbImage> oversizedImage() {
    return failure(Tr::tr("It is over %1 pixels wide or high.").arg(limits::kImageSide));
}

Result<RgbImage> brokenImage() {
    return failure(Tr::tr("It is not a whole PNG, JPEG, TGA, BMP or GIF image."));
}

} // namespace

#ifdef TRIPTYCH_STB

Result<RgbImage> decodeImage(QByteArrayView bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    glm::ivec2 size{};
    int channels = 0;
    if (!stbi_info_from_memory(data, length, &size.x, &size.y, &channels))
        return brokenImage();
    // A BMP that starts with its top row has a negative height.
    if (std::max(size.x, std::abs(size.y)) > limits::kImageSide)
        return oversizedImage();
    const std::shared_ptr<const std::uint8_t> pixels(
        stbi_load_from_memory(data, length, &size.x, &size.y, &channels, STBI_rgb), stbi_image_free);
    return pixels && size.x > 0 && size.y > 0 ? RgbImage{pixels, size} : brokenImage();
}

#else

Result<RgbImage> decodeImage(QByteArrayView bytes) {
    QByteArray file = bytes.toByteArray();
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    // Some of the plugins that a desktop installs, as for EPS, run another program on the file.
    if (!QByteArrayList{"png", "jpeg", "tga", "bmp", "gif"}.contains(reader.format()))
        return brokenImage();
    if (std::max(reader.size().width(), reader.size().height()) > limits::kImageSide)
        return oversizedImage();
    const QImage image = reader.read().convertToFormat(QImage::Format_RGB888);
    if (image.isNull())
        return brokenImage();
    // Qt pads its rows.
    const auto rows = std::make_shared<std::vector<std::uint8_t>>();
    for (int row = 0; row < image.height(); ++row)
        rows->insert(rows->end(), image.constScanLine(row), image.constScanLine(row) + 3 * image.width());
    return RgbImage{{rows, rows->data()}, {image.width(), image.height()}};
}

#endif

} // namespace triptych::bowling
