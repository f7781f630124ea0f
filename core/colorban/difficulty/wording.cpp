#include "core/colorban/difficulty/wording.h"

#include "core/text/tr.h"

#include <QLocale>
#include <cmath>

namespace triptych::colorban {

QString difficultyWord(double difficulty) {
    const QStringList words{Tr::tr("very easy"), Tr::tr("easy"), Tr::tr("medium"), Tr::tr("hard"), Tr::tr("very hard")};
    return words[std::clamp<qsizetype>(qRound(difficulty) * words.size() / 100, 0, words.size() - 1)];
}

QString difficultyText(const Rating& rating) {
    if (!rating.difficulty)
        return {};
    const QString pattern = rating.isEstimate ? Tr::tr("about %1, %2") : Tr::tr("%1, %2");
    return pattern.arg(qRound(*rating.difficulty)).arg(difficultyWord(*rating.difficulty));
}

QString causeSentence(const Rating& rating, bool inSokobanWords) {
    if (!rating.difficulty)
        return {};
    const Features& features = rating.features;
    const PlayFeatures play = features.play.value_or(PlayFeatures());
    switch (rating.cause) {
    case Cause::None: return Tr::tr("There is little to puzzle over.");
    case Cause::Changes:
        return rating.fewestChanges
                   ? Tr::tr("It takes %n change(s) from one box to another.", nullptr, features.changes)
                   : Tr::tr("One solution has %n change(s) from one box to another.", nullptr, features.changes);
    case Cause::Hindrance:
        return Tr::tr("The boxes hinder each other: the solution returns to a box %n time(s).", nullptr,
                      features.returns);
    case Cause::Detours:
        return inSokobanWords
                   ? Tr::tr("The solution has %n push(es) away from the goals.", nullptr, play.detours)
                   : Tr::tr("The solution has %n interaction(s) away from the targets.", nullptr, play.detours);
    case Cause::Traps:
        return (inSokobanWords ? Tr::tr("Tempting pushes lose: %1% of those toward a goal are traps.")
                               : Tr::tr("Tempting moves lose: %1% of those toward a target are traps."))
            .arg(qRound(100.0 * play.traps / std::max(play.tempting, 1)));
    case Cause::Wandering: break;
    }
    // Beyond a million, the number would tell a reader nothing more.
    constexpr double kManyTries = 1e6;
    const double tries = std::exp(play.surprise);
    if (tries > kManyTries)
        return Tr::tr("Few ways win: random play wins less than one game in a million.");
    return Tr::tr("Few ways win: random play wins one game in %1.").arg(QLocale().toString(qRound(tries)));
}

} // namespace triptych::colorban
