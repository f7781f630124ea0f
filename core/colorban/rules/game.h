#pragma once

#include "core/colorban/rules/breed.h"

#include <QStringList>
#include <array>

namespace triptych::colorban {

/// An entry of a game's matrix: what a mover does to a piece that it meets.
enum class Interaction : quint8 { None, Push, Pull, Swap, Leap, Jump, Pass, Block };

/// "push" and so on, as files have it; empty for None.
QString interactionName(Interaction interaction);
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
    /// What comes of a meeting, with the defaults of walls and grounds. Never None; for a piece that cannot move,
    /// only Pass or Block.
    Interaction outcome(Breed mover, Breed met) const;
    bool uses(Interaction interaction) const;

    /// Changes the matrix as the post_definition of that name does. False if there is none.
    bool applyPostDefinition(QStringView name);

    bool operator==(const Game&) const = default;
};

QStringList postDefinitionNames();

} // namespace triptych::colorban
