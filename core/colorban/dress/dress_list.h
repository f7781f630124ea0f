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
    /// Returns the index of the dress with that key, or -1.
    int indexOf(const QString& key) const;
};

/// Returns the album's dresses, each merged from its game, the album that it builds on, and the base dress.
DressList albumDressList(const Catalogue& catalogue, const Album& album);
/// Returns the album's dresses with the map's own merged in.
DressList mapDressList(const DressList& album, const Map& map);

/// Returns the breed's name or the "BREED_X_Y" that the WHAT of `:::image=WHAT=FILE` stands for, or an empty string.
QString imageSubject(const QString& what, const Map& map);

} // namespace triptych::colorban
