#include "core/colorban/rules/game.h"

#include <algorithm>

namespace triptych::colorban {
namespace {

using enum Interaction;

constexpr std::array kInteractionNames{"", "push", "pull", "swap", "leap", "jump", "pass", "block"};

bool isForeignBox(Breed mover, Breed met) {
    return met.race == Race::Box && mover.colour != kBlack && met.colour != kBlack && mover.colour != met.colour;
}

struct PostDefinition {
    const char* name;
    Interaction (*rewrite)(Breed mover, Breed met, Interaction entry);
};

constexpr std::array<PostDefinition, 5> kPostDefinitions{{
    {"pullpush_inversifier",
     [](Breed, Breed, Interaction entry) { return entry == Push ? Pull : (entry == Pull ? Push : entry); }},
    {"pullpush", [](Breed mover, Breed met, Interaction entry) { return isForeignBox(mover, met) ? Pull : entry; }},
    {"leappush", [](Breed mover, Breed met, Interaction entry) { return isForeignBox(mover, met) ? Leap : entry; }},
    {"pullswappush",
     [](Breed mover, Breed met, Interaction entry) {
         return isForeignBox(mover, met) ? (mover.colour < met.colour ? Swap : Pull) : entry;
     }},
    {"pullorpush",
     [](Breed mover, Breed met, Interaction entry) {
         const bool even = mover.colour != kBlack && mover.colour % 2 == 0;
         return even && met == Breed{Race::Box, mover.colour} ? Pull : entry;
     }},
}};

} // namespace

QString interactionName(Interaction interaction) {
    return kInteractionNames[static_cast<size_t>(interaction)];
}

std::optional<Interaction> interactionNamed(QStringView name) {
    for (size_t index = 0; index < kInteractionNames.size(); ++index) {
        if (name == QLatin1String(kInteractionNames[index]))
            return static_cast<Interaction>(index);
    }
    return std::nullopt;
}

Interaction Game::outcome(Breed mover, Breed met) const {
    if (passesEveryone[met.index()])
        return Pass;
    if (blocksEveryone[met.index()])
        return Block;
    const Interaction written = entry(mover, met);
    if (written != None)
        return written == Pass || met.layer() == Layer::Mover ? written : Block;
    const bool sameColour = mover.colour == met.colour;
    return (met.race == Race::Wall && !sameColour) || (met.race == Race::Ground && sameColour) ? Pass : Block;
}

bool Game::uses(Interaction interaction) const {
    return std::ranges::any_of(matrix, [&](const auto& row) { return std::ranges::count(row, interaction) > 0; });
}

bool Game::applyPostDefinition(QStringView name) {
    const auto* const found = std::ranges::find_if(
        kPostDefinitions, [&](const PostDefinition& known) { return name == QLatin1String(known.name); });
    if (found == kPostDefinitions.end())
        return false;
    for (int mover = 0; mover < kMoverBreeds; ++mover) {
        for (int met = 0; met < kBreeds; ++met)
            matrix[mover][met] = found->rewrite(Breed::fromIndex(mover), Breed::fromIndex(met), matrix[mover][met]);
    }
    return true;
}

QStringList postDefinitionNames() {
    QStringList names;
    for (const PostDefinition& known : kPostDefinitions)
        names << known.name;
    return names;
}

} // namespace triptych::colorban
