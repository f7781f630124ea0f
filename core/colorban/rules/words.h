#pragma once

#include "core/colorban/rules/refusal.h"

namespace triptych::colorban {

/// Whose words a file is spoken of in. Colorban has maps, heroes, targets, playpaths and interactions, where Sokoban
/// has levels, a player, goals, solutions and pushes.
struct Words {
    bool isSokoban = false;

    /// Returns the one of two whole sentences that fits, as in `words.say(tr("New Map"), tr("New Level"))`. A sentence
    /// is never put together from nouns, since other languages inflect them.
    QString say(const QString& colorban, const QString& sokoban) const { return isSokoban ? sokoban : colorban; }
    /// Returns a piece's name for people, such as "blue box" or "goal".
    QString nameOf(Breed breed) const;
    /// Returns a sentence that tells the player why a move was refused.
    QString explain(const Refusal& refusal) const;
};

} // namespace triptych::colorban
