#include "core/bowling/play/verdict.h"

#include "core/text/tr.h"

#include <QLocale>

namespace triptych::bowling {
namespace {

/// A rate that rests on fewer clears than this could be wrong by a factor of two, so it is given no number.
constexpr int kLeastClearsForARate = 8;

QString howOften(double rate) {
    if (rate < 0.18)
        return Tr::tr("about one time in %1").arg(rate < 0.09 ? snapped(1 / rate, 5) : std::round(1 / rate));
    const std::array<std::pair<double, QString>, 10> phrases{{{1.0 / 5, Tr::tr("about one time in five")},
                                                              {1.0 / 4, Tr::tr("about one time in four")},
                                                              {1.0 / 3, Tr::tr("about one time in three")},
                                                              {2.0 / 5, Tr::tr("about two times in five")},
                                                              {1.0 / 2, Tr::tr("about half the time")},
                                                              {3.0 / 5, Tr::tr("about three times in five")},
                                                              {2.0 / 3, Tr::tr("about two times in three")},
                                                              {4.0 / 5, Tr::tr("about four times in five")},
                                                              {9.0 / 10, Tr::tr("about nine times in ten")},
                                                              {1, Tr::tr("nearly every time")}}};
    return std::ranges::min_element(phrases, {}, [&](const auto& phrase) { return std::abs(phrase.first - rate); })
        ->second;
}

} // namespace

QString verdictOf(const Findings& findings) {
    if (findings.pins == 0)
        return Tr::tr("The scene has no pins, so it is never cleared.");
    if (!findings.steady)
        return {};
    const SteadyThrow& steady = *findings.steady;
    const QString mean = QLocale().toString(steady.meanPins(), 'f', 1);
    const QString pins = QLocale().toString(findings.pins);
    if (steady.pinsDown == 0)
        return Tr::tr("A good player downs no pin here.");
    if (steady.clears < std::min(kLeastClearsForARate, steady.throws))
        return Tr::tr("A good player downs %1 of %2 on average, and hardly ever clears this in one throw.")
            .arg(mean, pins);
    return Tr::tr("A good player clears this in one throw %1, and downs %2 of %3 on average.")
        .arg(howOften(steady.clearRate()), mean, pins);
}

QString summaryOf(const Findings& findings) {
    if (findings.pins == 0)
        return {};
    const Throw best = findings.best();
    QString text = best.pinsDown > 0
                       ? Tr::tr("The luckiest throw downs %1 of %2.").arg(best.pinsDown).arg(findings.pins)
                       : Tr::tr("Throws that down a pin: none found.");
    if (!findings.clearing.empty())
        text += ' ' + Tr::tr("Fewest throws found that clear the scene: %1.").arg(findings.clearing.size());
    else if (findings.complete)
        text += ' ' + Tr::tr("Throws that clear the scene: none found.");
    return text;
}

std::optional<double> difficultyOf(const Findings& findings) {
    if (!findings.steady)
        return std::nullopt;
    return snapped(100 * (1 - findings.steady->meanPins() / findings.pins), 0.1);
}

} // namespace triptych::bowling
