#pragma once

#include "core/ultrapool/config/config.h"
#include "core/ultrapool/play/simulation.h"

#include <QImage>

namespace triptych::ultrapool {

/// One of the game's images, with its magenta made transparent.
Result<QImage> readSprite(const QString& path);

/// The images that a config names. Where it has none, or the file is missing, they are null.
class Skin {
public:
    Skin() = default;
    Skin(const Config& config, const Files& files, const QString& folder);

    QImage ball(int player) const { return m_images.value({kPlayerKeyword + QString::number(player), 0}); }
    QImage object(Kind kind, Charge charge) const;
    /// The files that it was read from, or would be if they were there.
    const QStringList& paths() const { return m_paths; }

private:
    QHash<std::pair<QString, int>, QImage> m_images;
    QStringList m_paths;
};

/// The editor's own picture for an image of a config, with magenta round it as the game wants. Null for a sound.
QImage standardSprite(const QString& keyword, int nth, int slot);

} // namespace triptych::ultrapool
