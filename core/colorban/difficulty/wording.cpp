#include "core/colorban/difficulty/wording.h"

#include "core/text/tr.h"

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

} // namespace triptych::colorban
