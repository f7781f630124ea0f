#include "core/colorban/levels/sokoban_file.h"

namespace triptych::colorban {

bool isSokobanFile(const CollectionSnapshot& snapshot) {
    const Collection& collection = snapshot.collection();
    const bool hasSokobanRules = snapshot.albumKey() == kDefaultAlbum || snapshot.albumKey() == "sokoban";
    if (!collection.hasOnlyPlainMaps() || collection.envelope()->exists() || !hasSokobanRules ||
        snapshot.path().contains("/def/albums/"))
        return false;
    for (int index = 0; index < collection.size(); ++index) {
        if (const Map& map = collection.map(index); !map.dresses.empty() || !map.settings.empty())
            return false;
    }
    // A file with no levels yet has only its name to go by.
    return collection.size() > 0 || snapshot.path().endsWith(".sok", Qt::CaseInsensitive) ||
           snapshot.path().endsWith(".xsb", Qt::CaseInsensitive);
}

} // namespace triptych::colorban
