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

Result<> checkImageSize(qint64 width, qint64 height, qint64 mostPixels) {
    if (std::max(width, height) > limits::kImageSide)
        return failure(Tr::tr("It is over %1 pixels wide or high.").arg(limits::kImageSide));
    if (width * height > mostPixels)
        return failure(Tr::tr("With it, the model's textures would have more pixels than the limit."));
    return {};
}

Result<RgbImage> brokenImage() {
    return failure(Tr::tr("It is not a whole PNG, JPEG, TGA, BMP or GIF image."));
}

} // namespace

#ifdef TRIPTYCH_STB

Result<RgbImage> decodeImage(QByteArrayView bytes, qint64 mostPixels) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    glm::ivec2 size{};
    int channels = 0;
    if (!stbi_info_from_memory(data, length, &size.x, &size.y, &channels))
        return brokenImage();
    // A BMP that starts with its top row has a negative height.
    if (const Result<> fits = checkImageSize(std::abs(qint64{size.x}), std::abs(qint64{size.y}), mostPixels); !fits)
        return failure(fits.error());
    const std::shared_ptr<const std::uint8_t> pixels(
        stbi_load_from_memory(data, length, &size.x, &size.y, &channels, STBI_rgb), stbi_image_free);
    return pixels && size.x > 0 && size.y > 0 ? RgbImage{pixels, size} : brokenImage();
}

#else

Result<RgbImage> decodeImage(QByteArrayView bytes, qint64 mostPixels) {
    QByteArray file = bytes.toByteArray();
    QBuffer buffer(&file);
    // A TGA file has no mark at its start, and Qt would take it for a cursor. Some of the plugins that a desktop
    // installs, as for EPS, run another program on the file, so those are never asked to read.
    buffer.open(QIODevice::ReadOnly);
    const QByteArray format = QImageReader::imageFormat(&buffer);
    QImageReader reader(&buffer, QByteArrayList{"png", "jpeg", "bmp", "gif"}.contains(format) ? format : "tga");
    reader.setAutoDetectImageFormat(false);
    if (const Result<> fits = checkImageSize(reader.size().width(), reader.size().height(), mostPixels); !fits)
        return failure(fits.error());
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
