#pragma once

#include <QString>
#include <optional>

namespace triptych::colorban {

enum class Race : quint8 { Hero, Box, Target, HeroTarget, Wall, Ground };
/// A cell holds at most one piece of each layer. They are met, and drawn, in this order.
enum class Layer : quint8 { Ground, Fixture, Mover };

inline constexpr int kBlack = 0;
inline constexpr int kColours = 10;
inline constexpr int kBreeds = 6 * kColours;
/// Heroes and boxes have the indexes below this.
inline constexpr int kMoverBreeds = 2 * kColours;

/// A kind of piece: a race in a colour.
struct Breed {
    Race race = Race::Ground;
    quint8 colour = kBlack;

    static constexpr Breed of(Race race, int colour) { return {race, static_cast<quint8>(colour)}; }
    static constexpr Breed fromIndex(int index) { return of(static_cast<Race>(index / kColours), index % kColours); }
    /// Reads a name as files have it, such as "box_a". Returns nothing for any other text.
    static std::optional<Breed> named(QStringView name);

    constexpr int index() const { return static_cast<int>(race) * kColours + colour; }
    constexpr Layer layer() const {
        return race == Race::Ground ? Layer::Ground : race <= Race::Box ? Layer::Mover : Layer::Fixture;
    }
    constexpr bool isTarget() const { return race == Race::Target || race == Race::HeroTarget; }
    /// Returns the name that files use.
    QString name() const;
    bool operator==(const Breed&) const = default;
};

inline constexpr Breed kBlackWall{Race::Wall};
inline constexpr Breed kBlackGround{Race::Ground};

/// Returns whether `mover` is home when it stands on `fixture`.
constexpr bool isHomeOn(Breed mover, Breed fixture) {
    const bool racesFit = fixture.race == (mover.race == Race::Hero ? Race::HeroTarget : Race::Target);
    return racesFit && (mover.colour == fixture.colour || mover.colour == kBlack || fixture.colour == kBlack);
}

/// Returns the letter of a colour: 'x' for black, then 'a' to 'i'.
char colourLetter(int colour);
/// Returns the colour of such a letter, or nothing for any other.
std::optional<int> colourOfLetter(char letter);

/// These three return translated names for people, such as "blue", "box" and "blue box".
QString colourLabel(int colour);
QString raceLabel(Race race);
QString breedLabel(Breed breed);

} // namespace triptych::colorban
