#include "core/colorban/convert/loss_list.h"

#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// More numbers than these would not fit a line of a dialog, so the others are only counted.
constexpr qsizetype kMapsNamed = 5;

} // namespace

void LossList::add(const QString& what, int map) {
    auto loss = std::ranges::find(m_losses, what, &Loss::what);
    if (loss == m_losses.end())
        loss = m_losses.insert(loss, {what, {}});
    if (map > 0 && (loss->maps.empty() || loss->maps.back() != map))
        loss->maps.push_back(map);
}

QStringList LossList::phrases(Words words) const {
    QStringList phrases;
    for (const auto& [what, maps] : m_losses) {
        QStringList numbers;
        while (numbers.size() < std::min<qsizetype>(std::ssize(maps), kMapsNamed))
            numbers << QString::number(maps[numbers.size()]);
        const qsizetype others = std::ssize(maps) - numbers.size();
        if (maps.empty())
            phrases << what;
        else if (maps.size() == 1)
            phrases << words.say(Tr::tr("%1 (map %2)"), Tr::tr("%1 (level %2)")).arg(what, numbers.front());
        else if (others == 0)
            phrases << words.say(Tr::tr("%1 (maps %2)"), Tr::tr("%1 (levels %2)")).arg(what, numbers.join(", "));
        else
            phrases << words.say(Tr::tr("%1 (maps %2 and %3 more)"), Tr::tr("%1 (levels %2 and %3 more)"))
                           .arg(what, numbers.join(", "), QString::number(others));
    }
    return phrases;
}

} // namespace triptych::colorban
