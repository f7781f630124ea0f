#pragma once

#include "core/colorban/authoring/own_definitions.h"

namespace triptych::colorban {

// Each of these changes the site's game. If this file does not define it, a game that it does is derived first.

/// Sets one entry of the matrix. It fails for a piece that passes or blocks everyone, which only `setHabit` changes.
Result<Edits> setRule(const CollectionSnapshot& snapshot, Site site, Breed mover, Breed met, Interaction interaction);
/// Makes a breed pass everyone or block everyone; with None, it follows the matrix.
Result<Edits> setHabit(const CollectionSnapshot& snapshot, Site site, Breed breed, Interaction habit);
/// Sets "basekey", "nam", "post_definition", "DEEPNESS_LIMIT" or "herd_sense". An invalid value removes the field.
Result<Edits> setGameField(const CollectionSnapshot& snapshot, Site site, const QString& field, const QVariant& value);

/// Says whether the game's own definition, and not its base, states what comes of this meeting.
bool statesRule(const Catalogue& catalogue, const QString& gameKey, Breed mover, Breed met);

/// Says whether two games have the same rules, whatever their keys and names.
bool playAlike(const Game& one, Game other);

} // namespace triptych::colorban
