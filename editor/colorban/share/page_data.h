#pragma once

#include "editor/colorban/share/maps_to_share.h"

#include <QJsonObject>
#include <stop_token>

namespace triptych::colorban {

/// All that the page's script knows of a collection.
struct PageData {
    QJsonObject json;     ///< resources/player/data.js describes it.
    QStringList contents; ///< Tells people what is in it.
    QStringList warnings; ///< Names the maps that cannot be played, and the images that were not found.
};

/// Gathers the maps with their rule tables, their words and their images. A map that cannot be played keeps its number
/// and says so. It fails if none can be played, past the limit for a page, and if it is stopped.
Result<PageData> pageDataOf(const MapsToShare& shared, bool withSolutions, const std::stop_token& stop = {});

} // namespace triptych::colorban
