#pragma once

#include "core/colorban/suggestions/suggestions.h"

#include <QSet>

namespace triptych::colorban::suggestions {

/// A variant on its way to being a suggestion.
struct Trial {
    Suggestion variant;
    /// This is true if the rating is the one that `rate` gives with its usual limits, or if no better one will be made.
    bool isFinal = false;
};

/// Rates variants of one level within a request's limits: all of them quickly, and the promising ones in full. Its
/// answers and its count of work depend only on the calls made, and not on the number of threads.
class VariantRater {
public:
    /// This many variants are rated side by side. It must not depend on the machine, or a seed would not repeat.
    static constexpr std::size_t kBatch = 12;

    /// Rates the author's board, and starts the clock. The request must outlive the rater.
    VariantRater(const SuggestRequest& request, std::stop_token cancel);

    /// Returns a result with the author's rating and the want, and nothing found yet.
    Suggestions nothingFound() const;
    /// Returns an unrated trial of the board, or nothing if it is no sound level.
    std::optional<Trial> trialOf(Board board, std::optional<Alteration> alteration = {}) const;
    /// Notes the trial's level, and tells whether it is neither the author's nor one that was noted before.
    bool isNew(const Trial& trial);
    bool isOriginal(const Trial& trial) const { return trial.variant.key == m_originalKey; }

    /// Gives each a quick rating, which is final for a small level.
    void screen(std::span<Trial> trials);
    /// Gives each its final rating.
    void confirm(std::span<Trial> trials);
    /// Returns the difficulty that the trial has or is likely to get, if a win is known.
    std::optional<double> expectedDifficulty(const Trial& trial) const;

    /// Counts work that was done elsewhere.
    void spend(std::size_t positions) { m_work += positions; }
    /// Returns the part of the time or of the work that is used up, whichever is more. After a cancel it is 1.
    double used() const;
    /// Tells whether the search is cancelled or its time is up.
    bool mustStop() const { return m_full.mustStop(m_cancel); }

private:
    void rateEach(std::span<Trial> trials, const std::function<Rating(const Board&)>& rating);

    const SuggestRequest& m_request;
    std::stop_token m_cancel;
    int m_threads;
    JobClock::time_point m_began = JobClock::now();
    RatingOptions m_quick = quickRating();
    RatingOptions m_full;
    Rating m_original;
    /// What the full rating of the author's board adds to its quick one.
    double m_quickError = 0;
    QByteArray m_originalKey;
    QSet<QByteArray> m_seen;
    std::size_t m_work = 0;
};

} // namespace triptych::colorban::suggestions
