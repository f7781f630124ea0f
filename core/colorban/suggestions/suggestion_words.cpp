#include "core/colorban/suggestions/suggestion_words.h"

#include "core/colorban/difficulty/wording.h"
#include "core/text/tr.h"

#include <QLocale>
#include <cmath>

namespace triptych::colorban {
namespace {

/// The no-break space keeps the two numbers on one line.
QString cellInWords(QPoint cell) {
    return QString("(%1,\u00a0%2)").arg(cell.x()).arg(cell.y());
}

QString moveInWords(Breed piece, Words words) {
    if (piece.colour != kBlack || piece.race == Race::HeroTarget)
        return Tr::tr("%1: move from %2 to %3").arg(breedLabel(piece), "%1", "%2");
    return piece.race == Race::Hero
               ? words.say(Tr::tr("Move the hero from %1 to %2"), Tr::tr("Move the player from %1 to %2"))
           : piece.race == Race::Box
               ? Tr::tr("Move the box from %1 to %2")
               : words.say(Tr::tr("Move the target from %1 to %2"), Tr::tr("Move the goal from %1 to %2"));
}

} // namespace

QString changeInWords(const Suggestion& suggestion, Words words) {
    if (suggestion.cells.empty())
        return Tr::tr("Keep it as it is");
    if (!suggestion.alteration)
        return Tr::tr("Change %n cell(s)", nullptr, int(suggestion.cells.size()));
    const Alteration& alteration = *suggestion.alteration;
    const QString cell = cellInWords(alteration.cell);
    switch (alteration.kind) {
    case Alteration::Kind::AddWall: return Tr::tr("Put a wall at %1").arg(cell);
    case Alteration::Kind::RemoveWall: return Tr::tr("Take out the wall at %1").arg(cell);
    case Alteration::Kind::MovePiece: break;
    }
    QString move = moveInWords(alteration.piece, words).arg(cell, cellInWords(alteration.to));
    return move.replace(0, 1, move.front().toUpper());
}

QString signedAmount(double amount) {
    const double size = std::abs(amount);
    return (amount < 0 ? u'−' : u'+') + QLocale().toString(size, 'f', qRound(size) == 0 ? 1 : 0);
}

QString difficultyInWords(const Suggestion& suggestion, const Rating& original) {
    const std::optional<double> difficulty = suggestion.rating.difficulty;
    QString words = difficultyText(suggestion.rating);
    if (difficulty && original.difficulty && *difficulty != *original.difficulty) {
        // The difference must agree with the two rounded figures that the author sees.
        const int shown = qRound(*difficulty) - qRound(*original.difficulty);
        words += QString(" (%1)").arg(signedAmount(shown != 0 ? shown : *difficulty - *original.difficulty));
    }
    return words;
}

QString whyNoSuggestions(const Suggestions& found) {
    if (found.lacksComparison()) {
        return found.original.verdict == Verdict::Unsolvable
                   ? Tr::tr("The level cannot be won, so make it winnable first.")
                   : Tr::tr("The level was not rated within the limits, so there is nothing to compare with.");
    }
    if (found.tried < found.total)
        return Tr::tr("Nothing was found within the limits.");
    switch (found.want) {
    case Want::Winnable: return Tr::tr("No single change was found that makes it winnable.");
    case Want::Harder: return Tr::tr("No single change was found that makes it harder.");
    case Want::Easier: return Tr::tr("No single change was found that makes it easier.");
    case Want::Start: break;
    }
    return Tr::tr("No other start was found that can be won.");
}

} // namespace triptych::colorban
