#pragma once

#include "core/colorban/dress/dress.h"
#include "core/colorban/levels/collection_snapshot.h"

#include <QCache>
#include <QImage>
#include <mutex>

namespace triptych::colorban {

class SokobanSkin;

/// Images, decoded and scaled once. It is safe on any thread. When a file changes, make a new one.
class ImageCache {
public:
    /// Returns the file's image, scaled if a size is given. It is null if the file cannot be shown.
    QImage file(const QString& path, QSize size = {});
    /// Returns a breed's picture in one of Triptych's own skins.
    QImage builtIn(const QString& skin, Breed breed, QSize size);
    /// Returns every file that was asked for, whether it was there or not.
    QStringList files() const;
    /// Returns the image of that name and size, which `make` gives if it is not at hand.
    QImage kept(const QString& name, QSize size, const std::function<QImage()>& make);

private:
    static constexpr qsizetype kMostBytes = 96 << 20;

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
    /// If there is one, boards are drawn in it and not in their dress.
    std::shared_ptr<const SokobanSkin> sokobanSkin;

    /// Returns the source of that file's pictures, as they are when the user has chosen nothing.
    static ImageSource of(const CollectionSnapshot& snapshot);
    QString fileOf(const Picture& picture) const { return pictureFile(picture.path, root, collectionPath); }
    /// Says whether the picture names an image that cannot be shown.
    bool lacks(const Picture& picture) const;
    bool operator==(const ImageSource&) const = default;
};

/// A dress with its pictures at hand. It is cheap to copy, and safe on any thread.
struct Look {
    ImageSource imageSource;
    Dress dress;

    /// Returns the size of a tile in pixels, which is the dress's own unless only the built-in skin is drawn.
    QSize tile() const;
    /// Returns the image of a piece that starts in the cell `start`. It is null where the dress asks for no image.
    QImage piece(Breed breed, QSize size, std::optional<QPoint> start = {}) const;
    /// Returns the image of kBoardImage or kPageImage, or a null one.
    QImage background(const QString& field) const;
    /// Returns the colour of kBoardColour or kPageColour.
    QColor colour(const QString& field) const;
};

/// Reads a colour as a dress writes it: a name, `#rgb`, `#rrggbb` or `rgb(r, g, b)`. Anything else is transparent.
QColor dressColour(const QString& text);

} // namespace triptych::colorban
