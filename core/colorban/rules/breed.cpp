#include "core/colorban/rules/breed.h"

#include "core/text/tr.h"

#include <array>

namespace triptych::colorban {
namespace {

constexpr std::array kRaceNames{"hero", "box", "target", "htarget", "wall", "ground"};
constexpr std::string_view kColourLetters = "xabcdefghi";

} // namespace

std::optional<Breed> Breed::named(QStringView name) {
    if (name.size() < 3 || name[name.size() - 2] != '_')
        return std::nullopt;
    const std::optional<int> colour = colourOfLetter(name.back().toLatin1());
    for (size_t race = 0; colour && race < kRaceNames.size(); ++race) {
        if (name.chopped(2) == QLatin1String(kRaceNames[race]))
            return of(static_cast<Race>(race), *colour);
    }
    return std::nullopt;
}

QString Breed::name() const {
    return QString(kRaceNames[static_cast<size_t>(race)]) + '_' + colourLetter(colour);
}

char colourLetter(int colour) {
    return kColourLetters[colour];
}

std::optional<int> colourOfLetter(char letter) {
    const size_t colour = kColourLetters.find(letter);
    return colour == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(colour));
}

QString colourLabel(int colour) {
    const std::array labels{Tr::tr("black"), Tr::tr("blue"),    Tr::tr("green"), Tr::tr("red"),    Tr::tr("yellow"),
                            Tr::tr("cyan"),  Tr::tr("magenta"), Tr::tr("lime"),  Tr::tr("orange"), Tr::tr("brown")};
    return labels[colour];
}

QString raceLabel(Race race) {
    const std::array labels{Tr::tr("hero"),        Tr::tr("box"),  Tr::tr("target"),
                            Tr::tr("hero target"), Tr::tr("wall"), Tr::tr("ground")};
    return labels[static_cast<size_t>(race)];
}

QString breedLabel(Breed breed) {
    //: A colour and a kind of piece, such as "blue box".
    return Tr::tr("%1 %2").arg(colourLabel(breed.colour), raceLabel(breed.race));
}

} // namespace triptych::colorban
