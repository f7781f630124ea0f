#include "editor/render/image_file.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <mutex>

namespace triptych {
namespace {

/// At 16 bits a channel.
constexpr int kLargestImageMegabytes = 8 * limits::kImageSide * limits::kImageSide >> 20;

Result<> checkImageSize(QSize size) {
    if (size.width() <= limits::kImageSide && size.height() <= limits::kImageSide)
        return {};
    return failure(Tr::tr("An image of %1 × %2 pixels is beyond the limit of %3 a side.")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(limits::kImageSide));
}

} // namespace

Result<QImage> readImage(const QString& path) {
    const auto cannotShow = [&](const QString& why) {
        return failure(Tr::tr("Cannot show %1: %2").arg(QDir::toNativeSeparators(path), why));
    };
    if (!QFileInfo(path).isFile())
        return cannotShow(Tr::tr("There is no such file."));
    // Qt's own limit, in megabytes, would refuse an image that is within ours.
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, kLargestImageMegabytes);
    QImageReader reader(path);
    // Some of the plugins that a desktop installs, as for EPS, run another program on the file.
    static const QByteArrayList plain{"png", "jpeg", "gif", "bmp", "webp", "svg", "ico"};
    if (!reader.format().isEmpty() && !plain.contains(reader.format()))
        return cannotShow(Tr::tr("It is not a PNG, JPEG, GIF, BMP, WebP, SVG or ICO image."));
    if (const Result<> fits = checkImageSize(reader.size()); !fits)
        return cannotShow(fits.error());
    QImage image = reader.read();
    if (image.isNull())
        return cannotShow(reader.errorString());
    return image;
}

QByteArray encodeImage(const QImage& image, const char* format, int quality) {
    QBuffer file;
    return image.save(&file, format, quality) ? file.data() : QByteArray();
}

Result<> writePng(const QString& path, const QImage& image) {
    const QByteArray png = encodeImage(image, "PNG");
    if (png.isEmpty())
        return failure(Tr::tr("The image cannot be turned into a PNG."));
    return writeBytes(path, png);
}

Result<QImage> blankImage(QSize size) {
    if (const Result<> fits = checkImageSize(size); !fits)
        return failure(fits.error());
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return failure(Tr::tr("There is not enough memory for the image."));
    image.fill(Qt::transparent);
    return image;
}

} // namespace triptych
