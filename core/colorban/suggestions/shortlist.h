#pragma once

#include "core/colorban/suggestions/variant_rater.h"

namespace triptych::colorban::suggestions {

/// Collects what screened trials have shown. A trial becomes a suggestion only with its final rating, so that it is
/// harder or easier by the same figure as the editor and `analyze` show.
class Shortlist {
public:
    /// The rater must outlive the list.
    Shortlist(VariantRater& rater, int count) : m_rater(rater), m_count(count), m_found(rater.nothingFound()) {}

    Suggestions& found() { return m_found; }
    /// Takes trials that have been screened.
    void add(std::vector<Trial> trials);
    /// Confirms up to `most` of the waiting trials that are likely to get a place, and tells whether there were any.
    /// With `undecidedToo`, those with no known win come last, as long as a place is free.
    bool confirmBest(std::size_t most, bool undecidedToo);

private:
    double promiseOf(const Trial& trial) const;
    void noteWallEffect(const Trial& trial);

    VariantRater& m_rater;
    int m_count;
    Suggestions m_found;
    std::vector<Trial> m_waiting;
};

} // namespace triptych::colorban::suggestions
