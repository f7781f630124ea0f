#pragma once

#include "core/colorban/albums/catalogue.h"
#include "core/colorban/dress/dress.h"
#include "core/colorban/gamion/map.h"

namespace triptych::colorban {

/// The dresses of an album or of a map.
struct DressList {
    std::vector<Dress> dresses; ///< in order, the skipped ones too; never empty
    int choice = 0;             ///< the album's choice; for a map, the one shown

    const Dress& shown() const { return dresses[choice]; }
    /// -1 if there is none.
    int indexOf(const QString& key) const;
};

DressList albumDressList(const Catalogue& catalogue, const Album& album);
/// The album's dresses with the map's own merged in.
DressList mapDressList(const DressList& album, const Map& map);

/// What the WHAT of a map's `:::image=WHAT=FILE` stands for: a breed's name, or "BREED_X_Y". Empty if nothing.
QString imageSubject(const QString& what, const Map& map);

} // namespace triptych::colorban
