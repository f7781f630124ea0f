#include "core/colorban/suggestions/shortlist.h"

#include <algorithm>
#include <cmath>

namespace triptych::colorban::suggestions {
namespace {

/// A wall that changes the difficulty by less than this is shown as making no difference.
constexpr double kLeastEffect = 1;
/// A quick rating may be this much off, so a trial that misses a place by less still gets a full one.
constexpr double kQuickRatingMargin = 2;
/// Beyond the number of suggestions, this many trials may wait. Each holds a board.
constexpr std::size_t kMostSpareTrials = 200;

WallEffect effectOf(QPoint cell, Verdict verdict, std::optional<double> difficulty, std::optional<double> before) {
    using Kind = WallEffect::Kind;
    if (!difficulty)
        return {cell, verdict == Verdict::Unsolvable ? Kind::Lost : Kind::Undecided};
    if (!before)
        return {cell, Kind::Winnable, *difficulty};
    const double gain = *difficulty - *before;
    const Kind kind = std::abs(gain) < kLeastEffect ? Kind::Same : gain > 0 ? Kind::Harder : Kind::Easier;
    return {cell, kind, std::round(*difficulty) - std::round(*before)};
}

} // namespace

void Shortlist::add(std::vector<Trial> trials) {
    for (Trial& trial : trials) {
        noteWallEffect(trial);
        if (m_rater.isOriginal(trial))
            continue;
        if (trial.isFinal)
            m_found.offer(trial.variant, m_count);
        else
            m_waiting.push_back(std::move(trial));
    }
    std::ranges::stable_sort(m_waiting, std::greater(), [this](const Trial& trial) { return promiseOf(trial); });
    m_waiting.resize(std::min(m_waiting.size(), m_count + kMostSpareTrials));
}

double Shortlist::promiseOf(const Trial& trial) const {
    const std::optional<double> expected = m_rater.expectedDifficulty(trial);
    return expected ? m_found.meritOf(*expected) : std::numeric_limits<double>::lowest();
}

bool Shortlist::confirmBest(std::size_t most, bool undecidedToo) {
    const auto isWorthIt = [&](const Trial& trial) {
        const std::optional<double> expected = m_rater.expectedDifficulty(trial);
        return expected ? m_found.hasPlaceFor(*expected + m_found.meritOf(kQuickRatingMargin), m_count)
                        : undecidedToo && std::ssize(m_found.best) < m_count;
    };
    std::vector<Trial> chosen;
    std::vector<Trial> others;
    for (Trial& trial : m_waiting) {
        std::vector<Trial>& list = chosen.size() < most && isWorthIt(trial) ? chosen : others;
        list.push_back(std::move(trial));
    }
    m_waiting = std::move(others);
    if (chosen.empty())
        return false;
    m_rater.confirm(chosen);
    add(std::move(chosen));
    return true;
}

void Shortlist::noteWallEffect(const Trial& trial) {
    const std::optional<Alteration>& alteration = trial.variant.alteration;
    if (!alteration || alteration->kind == Alteration::Kind::MovePiece)
        return;
    const WallEffect effect = effectOf(alteration->cell, trial.variant.rating.verdict,
                                       m_rater.expectedDifficulty(trial), m_found.original.difficulty);
    const auto known = std::ranges::find(m_found.walls, effect.cell, &WallEffect::cell);
    if (known == m_found.walls.end())
        m_found.walls.push_back(effect);
    else if (effect.kind != WallEffect::Kind::Undecided)
        *known = effect;
}

} // namespace triptych::colorban::suggestions
