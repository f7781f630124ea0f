#pragma once

#include "core/colorban/dress/dress.h"
#include "core/colorban/levels/collection_snapshot.h"

#include <QCache>
#include <QImage>
#include <mutex>

namespace triptych::colorban {

/// Images, decoded and scaled once. It is safe on any thread. When a file changes, make a new one.
class ImageCache {
public:
    /// Null if the file cannot be shown. With no size, the image has its own.
    QImage file(const QString& path, QSize size = {});
    QImage builtIn(const QString& skin, Breed breed, QSize size);
    /// Every file that was asked for, whether it was there or not.
    QStringList files() const;

private:
    static constexpr qsizetype kMostBytes = 96 << 20;

    QImage kept(const QString& name, QSize size, const std::function<QImage()>& make);

    mutable std::mutex m_mutex;
    QCache<QString, QImage> m_images{kMostBytes};
    QSet<QString> m_files;
};

/// Where a collection's pictures come from.
struct ImageSource {
    QString root;
    QString collectionPath;
    QString skin; ///< the built-in one that stands in for what is missing
    bool builtInOnly = false;
    std::shared_ptr<ImageCache> cache = std::make_shared<ImageCache>();

    static ImageSource of(const CollectionSnapshot& snapshot) { return {snapshot.root(), snapshot.path()}; }
    QString fileOf(const Picture& picture) const { return pictureFile(picture.path, root, collectionPath); }
    /// Whether the picture names an image that cannot be shown.
    bool lacks(const Picture& picture) const;
    bool operator==(const ImageSource&) const = default;
};

/// A dress with its pictures at hand. It is cheap to copy, and safe on any thread.
struct Look {
    ImageSource imageSource;
    Dress dress;

    QSize tile() const;
    /// Null where the dress asks for no image. `start` is the cell that the piece starts in.
    QImage piece(Breed breed, QSize size, std::optional<QPoint> start = {}) const;
    /// `field` is kBoardImage or kPageImage. Null if there is none.
    QImage background(const QString& field) const;
    /// `field` is kBoardColour or kPageColour.
    QColor colour(const QString& field) const;
};

/// A colour as a dress has it: a name, `#rgb`, `#rrggbb` or `rgb(r, g, b)`. Transparent if it is none.
QColor dressColour(const QString& text);

} // namespace triptych::colorban
