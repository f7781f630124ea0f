#pragma once

#include "core/ultrapool/config/config.h"
#include "core/ultrapool/play/simulation.h"

#include <QImage>

namespace triptych::ultrapool {

/// Reads one of the game's images, and makes its magenta transparent.
Result<QImage> readSprite(const QString& path);

/// Writes an image as a BMP file beside it, with magenta where it is transparent, and returns the new file's name. That
/// name is one that no file has, so nothing is replaced.
Result<QString> convertToSprite(const QString& path);

/// The images that a config names. Where it has none, or the file is missing, they are null.
class Skin {
public:
    Skin() = default;
    Skin(const Config& config, const Files& files, const QString& folder);

    QImage ball(int player) const { return m_images.value({kPlayerKeyword + QString::number(player), 0}); }
    QImage object(Kind kind, BlockState state) const;
    /// Returns the files that the images were read from, or would be if they were there.
    const QStringList& paths() const { return m_paths; }

private:
    QHash<std::pair<QString, int>, QImage> m_images;
    QStringList m_paths;
};

/// Returns the editor's own picture for an image of a config, with magenta round it as the game wants. It is null for a
/// sound.
QImage standardSprite(const QString& keyword, int nth, int role);

} // namespace triptych::ultrapool
