#include "core/colorban/checks/shown_problems.h"

#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// A longer title would push the message out of sight.
constexpr qsizetype kMostTitleShown = 24;

} // namespace

QString numberAndTitle(const Collection& collection, int index) {
    QString number = QString::number(index + 1);
    QString title = collection.map(index).title.simplified();
    if (title.isEmpty() || title == number)
        return number;
    if (title.size() > kMostTitleShown)
        title = title.left(kMostTitleShown - 1) + u'…';
    return Tr::tr("%1, “%2”").arg(number, title);
}

Problems asShownInWindow(Problems problems, const Collection& collection, Words words) {
    if (words.isSokoban)
        std::erase_if(problems,
                      [](const Problem& each) { return each.code == "open-row" || each.code == "lone-wall"; });
    for (Problem& problem : problems) {
        if (problem.place.item >= 0 && collection.size() > 1)
            problem.message = words.say(Tr::tr("Map %1: %2"), Tr::tr("Level %1: %2"))
                                  .arg(numberAndTitle(collection, problem.place.item), problem.message);
    }
    return problems;
}

} // namespace triptych::colorban
