#pragma once

#include "core/colorban/gamion/map.h"

namespace triptych::colorban {

/// A line of a map's dress that names an image.
struct ImageLine {
    Span span; ///< within the map's bytes
    QByteArray key;
    QString subject; ///< the WHAT of `:::image=WHAT=FILE`; empty for a background
    QString file;    ///< as it is written

    /// Returns the edit that makes the line name another file.
    Edit naming(const QString& other) const;
};

/// Lists the `image`, `back_image` and `center_image` lines of all the map's dresses.
std::vector<ImageLine> imageLinesOf(const Map& map);
/// Says whether a dress's directive of this key names an image.
bool isImageKey(QByteArrayView key);

} // namespace triptych::colorban
