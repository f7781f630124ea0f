#pragma once

#include "core/text/exporter.h"

#include <QImage>
#include <optional>
#include <stop_token>

namespace triptych {

/// What the user chooses for an animation.
struct AnimationOptions {
    std::optional<QSize> size; ///< If there is none, the game chooses one that is good to post.
    double speed = 1;
    /// Whether the picture may be narrower or lower than `size`, to fit the level's shape.
    bool trimsToLevel = false;
    std::stop_token stop;

    /// Returns the size for a level of that shape: the chosen one, or else the largest that fits in `standard`.
    QSize sizeFor(QSizeF shape, QSize standard) const;
};

/// Frames at even times. The first and the last are held a little longer, since the animation repeats.
struct Animation {
    QSize size;
    qsizetype frames = 0;
    double frameSeconds = 0.04; ///< Browsers show a frame for 0.02 s at least.
    /// Draws the frame with this index, at the animation's size. Frames may be asked for in any order.
    std::function<Result<QImage>(qsizetype frame)> draw;
    QString subject; ///< Tells people what it shows.
};

/// Returns the format of GIF animations.
OutputFormat gifFormat();

/// Fails, and says what to do, if an animation of this size and length is past the limits.
Result<> checkAnimation(QSize size, qsizetype frames);

/// Draws and encodes all frames, and returns an export that writes them to `path`. It fails if it is stopped.
Result<PreparedExport> prepareGif(const Animation& animation, const QString& path, const std::stop_token& stop);

} // namespace triptych
