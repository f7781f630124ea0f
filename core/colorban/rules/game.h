#pragma once

#include "core/colorban/rules/breed.h"

#include <QStringList>
#include <array>

namespace triptych::colorban {

/// An entry of a game's matrix: what a mover does to a piece that it meets.
enum class Interaction : quint8 { None, Push, Pull, Swap, Leap, Jump, Pass, Block };

/// Returns the name that files use, such as "push". It is empty for None.
QString interactionName(Interaction interaction);
/// Returns the interaction with that name, or nothing if there is none.
std::optional<Interaction> interactionNamed(QStringView name);

/// The rules of one game, with all that it inherits.
struct Game {
    QString key;
    QString name;
    int deepnessLimit = 1;
    int herdSense = 0;
    std::array<std::array<Interaction, kBreeds>, kMoverBreeds> matrix{};
    std::array<bool, kBreeds> passesEveryone{};
    std::array<bool, kBreeds> blocksEveryone{};

    Interaction& entry(Breed mover, Breed met) { return matrix[mover.index()][met.index()]; }
    Interaction entry(Breed mover, Breed met) const { return matrix[mover.index()][met.index()]; }
    /// Returns what happens when `mover` meets `met`, with the defaults of walls and grounds applied. It is never
    /// None, and it is Pass or Block if `met` cannot move.
    Interaction outcome(Breed mover, Breed met) const;
    /// Returns whether any entry of the matrix is that interaction.
    bool uses(Interaction interaction) const;

    /// Changes the matrix as the post_definition of that name does. Returns false if there is none.
    bool applyPostDefinition(QStringView name);

    bool operator==(const Game&) const = default;
};

/// Returns the names that `Game::applyPostDefinition` knows.
QStringList postDefinitionNames();

} // namespace triptych::colorban
