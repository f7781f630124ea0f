#include "core/colorban/rules/words.h"

#include "core/text/tr.h"

namespace triptych::colorban {

QString Words::nameOf(Breed breed) const {
    if (!isSokoban || breed.colour != kBlack)
        return breedLabel(breed);
    switch (breed.race) {
    case Race::Hero: return Tr::tr("player");
    case Race::Target: return Tr::tr("goal");
    case Race::Ground: return Tr::tr("floor");
    default: return raceLabel(breed.race);
    }
}

} // namespace triptych::colorban
