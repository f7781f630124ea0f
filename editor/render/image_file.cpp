#include "editor/render/image_file.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

namespace triptych {
namespace {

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
    QImageReader reader(path);
    if (const Result<> fits = checkImageSize(reader.size()); !fits)
        return cannotShow(fits.error());
    QImage image = reader.read();
    if (image.isNull())
        return cannotShow(reader.errorString());
    return image;
}

Result<> writePng(const QString& path, const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "PNG"))
        return failure(Tr::tr("The image cannot be turned into a PNG."));
    return writeBytes(path, png.data());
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
