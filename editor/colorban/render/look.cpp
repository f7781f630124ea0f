#include "editor/colorban/render/look.h"

#include "core/colorban/levels/sokoban_file.h"
#include "editor/colorban/render/skins.h"
#include "editor/colorban/render/sokoban_skin.h"
#include "editor/render/image_file.h"

#include <QRegularExpression>

namespace triptych::colorban {

QImage ImageCache::kept(const QString& name, QSize size, const std::function<QImage()>& make) {
    const QString key = QString::number(size.width()) + 'x' + QString::number(size.height()) + name;
    {
        const std::scoped_lock lock(m_mutex);
        if (const QImage* image = m_images.object(key))
            return *image;
    }
    QImage image = make();
    const std::scoped_lock lock(m_mutex);
    m_images.insert(key, new QImage(image), std::clamp<qsizetype>(image.sizeInBytes(), 256, kMostBytes / 2));
    return image;
}

QImage ImageCache::file(const QString& path, QSize size) {
    if (path.isEmpty())
        return {};
    return kept(path, size, [&] {
        if (size.isValid()) {
            const QImage whole = file(path);
            return whole.isNull() ? whole : whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        {
            const std::scoped_lock lock(m_mutex);
            m_files.insert(path);
        }
        return readImage(path).value_or(QImage()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

QImage ImageCache::builtIn(const QString& skin, Breed breed, QSize size) {
    return kept(':' + skin + breed.name(), size, [&] { return builtInPicture(skin, breed, size); });
}

QStringList ImageCache::files() const {
    const std::scoped_lock lock(m_mutex);
    return m_files.values();
}

ImageSource ImageSource::of(const CollectionSnapshot& snapshot) {
    return {.root = snapshot.root(),
            .collectionPath = snapshot.path(),
            .sokobanSkin = isSokobanFile(snapshot) ? SokobanSkin::standard() : nullptr};
}

bool ImageSource::lacks(const Picture& picture) const {
    return !picture.path.isEmpty() && cache->file(fileOf(picture)).isNull();
}

QSize Look::tile() const {
    if (imageSource.sokobanSkin)
        return imageSource.sokobanSkin->tileSize();
    return imageSource.builtInOnly ? QSize(48, 48) : dress.tile();
}

QImage Look::piece(Breed breed, QSize size, std::optional<QPoint> start) const {
    size = size.expandedTo({1, 1});
    if (QImage image = imageSource.sokobanSkin ? imageSource.sokobanSkin->piece(breed, size) : QImage();
        !image.isNull())
        return image;
    if (!imageSource.builtInOnly) {
        const Picture picture = start ? dress.picture(breed, *start) : dress.picture(breed);
        if (picture.path.isEmpty())
            return {};
        if (QImage image = imageSource.cache->file(imageSource.fileOf(picture), size); !image.isNull())
            return image;
    }
    return imageSource.cache->builtIn(imageSource.skin, breed, size);
}

QImage Look::background(const QString& field) const {
    return imageSource.builtInOnly ? QImage() : imageSource.cache->file(imageSource.fileOf(dress.background(field)));
}

QColor Look::colour(const QString& field) const {
    return dressColour(imageSource.builtInOnly ? QString() : dress.text(field));
}

QColor dressColour(const QString& text) {
    static const QRegularExpression parts(R"(^\s*rgba?\(\s*(\d+)\D+(\d+)\D+(\d+)\s*(?:,\s*([\d.]+))?)");
    if (const QRegularExpressionMatch match = parts.match(text); match.hasMatch()) {
        const auto part = [&](int nth) { return std::min(match.capturedView(nth).toInt(), 255); };
        const double alpha = match.hasCaptured(4) ? std::min(match.capturedView(4).toDouble(), 1.0) : 1;
        return {part(1), part(2), part(3), qRound(alpha * 255)};
    }
    const QColor named = QColor::fromString(text.trimmed());
    return named.isValid() ? named : QColor(Qt::transparent);
}

} // namespace triptych::colorban
