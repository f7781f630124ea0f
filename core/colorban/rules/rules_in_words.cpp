#include "core/colorban/rules/rules_in_words.h"

#include "core/text/tr.h"

#include <QMap>
#include <algorithm>

namespace triptych::colorban {
namespace {

/// How the colour of the piece that is met relates to that of the piece that moves.
enum Pairing : quint8 { SameColour, MetIsBlack, MoverIsBlack, LaterColour, EarlierColour, PairingCount };
using UsualOutcomes = std::array<Interaction, PairingCount>;

/// No row is longer than the largest board, so a limit from here on is none.
constexpr int kEndlessRow = 1024;

Pairing pairingOf(int mover, int met) {
    if (mover == met)
        return SameColour;
    if (met == kBlack || mover == kBlack)
        return met == kBlack ? MetIsBlack : MoverIsBlack;
    return met > mover ? LaterColour : EarlierColour;
}

QString meetingSentence(Interaction outcome, const QString& mover, const QString& met) {
    switch (outcome) {
    case Interaction::Push: return Tr::tr("%1 pushes %2.").arg(mover, met);
    case Interaction::Pull: return Tr::tr("%1 pulls %2.").arg(mover, met);
    case Interaction::Swap: return Tr::tr("%1 swaps places with %2.").arg(mover, met);
    case Interaction::Leap: return Tr::tr("%1 throws %2 overhead.").arg(mover, met);
    case Interaction::Jump: return Tr::tr("%1 jumps over %2.").arg(mover, met);
    case Interaction::Pass: return Tr::tr("%1 passes through %2.").arg(mover, met);
    default: return Tr::tr("%1 is stopped by %2.").arg(mover, met);
    }
}

/// The outcome that most pairs of colours have, for each pairing.
UsualOutcomes usualOutcomes(const Game& game, Race mover, Race met) {
    std::array<std::array<int, static_cast<size_t>(Interaction::Block) + 1>, PairingCount> counts{};
    for (int own = 0; own < kColours; ++own) {
        for (int other = 0; other < kColours; ++other) {
            const Interaction outcome = game.outcome(Breed::of(mover, own), Breed::of(met, other));
            ++counts[pairingOf(own, other)][static_cast<size_t>(outcome)];
        }
    }
    UsualOutcomes usual{};
    for (size_t pairing = 0; pairing < usual.size(); ++pairing)
        usual[pairing] = static_cast<Interaction>(std::ranges::max_element(counts[pairing]) - counts[pairing].begin());
    return usual;
}

QStringList usualSentences(const UsualOutcomes& usual, Race mover, Race met) {
    const bool ofBoxes = met == Race::Box;
    const QString anyone = mover == Race::Hero ? Tr::tr("A hero") : Tr::tr("A moved box");
    const QString all = ofBoxes ? Tr::tr("any box") : Tr::tr("any hero");
    QStringList sentences;
    const auto say = [&](Pairing pairing, const QString& subject, const QString& object) {
        if (usual[pairing] != Interaction::Block)
            sentences << meetingSentence(usual[pairing], subject, object);
    };
    if (std::ranges::count(usual, usual.front()) == PairingCount) {
        say(SameColour, anyone, all);
        return sentences;
    }
    say(SameColour, anyone, ofBoxes ? Tr::tr("a box of the same colour") : Tr::tr("a hero of the same colour"));
    say(MetIsBlack, anyone, ofBoxes ? Tr::tr("a black box") : Tr::tr("a black hero"));
    if (usual[LaterColour] == usual[EarlierColour]) {
        say(LaterColour, anyone, ofBoxes ? Tr::tr("a box of another colour") : Tr::tr("a hero of another colour"));
    } else {
        say(LaterColour, anyone, ofBoxes ? Tr::tr("a box of a later colour") : Tr::tr("a hero of a later colour"));
        say(EarlierColour, anyone,
            ofBoxes ? Tr::tr("a box of an earlier colour") : Tr::tr("a hero of an earlier colour"));
    }
    say(MoverIsBlack, mover == Race::Hero ? Tr::tr("A black hero") : Tr::tr("A moved black box"), all);
    return sentences;
}

/// Describes the meetings of one race with another that do not end as `expected` says.
QStringList exceptionSentences(const Game& game, Race moverRace, Race metRace,
                               const std::function<Interaction(Breed, Breed)>& expected) {
    QStringList sentences;
    for (int other = 0; other < kColours; ++other) {
        const Breed met = Breed::of(metRace, other);
        const QString object = Tr::tr("the %1", "the piece that is met").arg(breedLabel(met));
        const Interaction first = game.outcome(Breed::of(moverRace, kBlack), met);
        QStringList found;
        bool alike = true;
        for (int own = 0; own < kColours; ++own) {
            const Breed mover = Breed::of(moverRace, own);
            const Interaction outcome = game.outcome(mover, met);
            alike = alike && outcome == first;
            if (outcome != expected(mover, met))
                found << meetingSentence(outcome, Tr::tr("But the %1").arg(breedLabel(mover)), object);
        }
        if (alike && !found.isEmpty())
            found = {meetingSentence(
                first, moverRace == Race::Hero ? Tr::tr("But every hero") : Tr::tr("But every box"), object)};
        sentences << found;
    }
    return sentences;
}

QStringList moverSentences(const Game& game) {
    QStringList sentences;
    bool ranksColours = false;
    for (const Race mover : {Race::Hero, Race::Box}) {
        // A hero's meeting has the depth 1, and that of a box that he moves has the depth 2.
        if (game.deepnessLimit < (mover == Race::Hero ? 1 : 2))
            continue;
        for (const Race met : {Race::Box, Race::Hero}) {
            const UsualOutcomes usual = usualOutcomes(game, mover, met);
            ranksColours = ranksColours || usual[LaterColour] != usual[EarlierColour];
            sentences << usualSentences(usual, mover, met)
                      << exceptionSentences(game, mover, met, [&](Breed own, Breed other) {
                             return usual[pairingOf(own.colour, other.colour)];
                         });
        }
    }
    QStringList colours;
    for (int colour = 1; ranksColours && colour < kColours; ++colour)
        colours << colourLabel(colour);
    if (ranksColours)
        sentences << Tr::tr("The colours come in this order: %1.").arg(colours.join(", "));
    return sentences;
}

Interaction usualTerrainOutcome(Breed mover, Breed met) {
    if (met.isTarget() || met == kBlackGround)
        return Interaction::Pass;
    const bool sameColour = mover.colour == met.colour;
    const bool stops = met == kBlackWall || (met.race == Race::Wall) == sameColour;
    return stops ? Interaction::Block : Interaction::Pass;
}

} // namespace

QString rulesInWords(const Game& game) {
    QStringList sentences = moverSentences(game);
    if (sentences.isEmpty())
        sentences << Tr::tr("Heroes only walk.");
    else if (game.deepnessLimit >= kEndlessRow)
        sentences << Tr::tr("A row of any length moves at once.");
    else if (game.deepnessLimit > 1)
        sentences << Tr::tr("The longest row that moves at once is %1 pieces long.").arg(game.deepnessLimit);
    else
        sentences << Tr::tr("A moved piece cannot move another out of its way.");
    if (game.deepnessLimit > 0 && game.uses(Interaction::Pull))
        sentences << Tr::tr("To pull a piece, press toward it.");
    if (game.deepnessLimit > 0 && game.herdSense > 0)
        sentences << Tr::tr("Like pieces within %n cell(s) of a moved one follow it.", nullptr, game.herdSense);
    sentences << Tr::tr("A coloured wall stops only its own colour.")
              << Tr::tr("Coloured ground carries only its own colour.");
    for (const Race mover : {Race::Hero, Race::Box}) {
        for (const Race met : {Race::Wall, Race::Ground, Race::Target, Race::HeroTarget})
            sentences << exceptionSentences(game, mover, met, usualTerrainOutcome);
    }
    return sentences.join('\n');
}

} // namespace triptych::colorban
