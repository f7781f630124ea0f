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

QString Words::explain(const Refusal& refusal) const {
    if (!isSokoban)
        return colorban::explain(refusal);
    const bool isPlayer = refusal.mover.race == Race::Hero;
    if (refusal.reason == Refusal::Reason::TooDeep || refusal.met.race == Race::Box)
        return Tr::tr("Another box is behind this one.");
    return isPlayer ? Tr::tr("A wall is in the way.") : Tr::tr("A wall is behind this box.");
}

} // namespace triptych::colorban
