#pragma once

#include "core/colorban/library/level_facts.h"

#include <stop_token>

namespace triptych::colorban {

/// The facts of all maps of one snapshot. It never changes, is cheap to copy, and is safe on any thread.
class Survey {
public:
    /// Makes a survey that knows no map.
    Survey();
    /// Looks at each map that `earlier` does not know as it now is. `earlier` must have seen the same other files.
    /// After a stop, the survey is partial.
    explicit Survey(const CollectionSnapshot& snapshot, const Survey& earlier = {}, const std::stop_token& stop = {});

    /// Returns the collection that was surveyed.
    const Collection& collection() const { return m_collection; }
    /// Returns the facts of a map of that collection, or of a later state of it. A map that has been edited since gets
    /// those of the map that had its place, if there are as many maps. Otherwise it gets null.
    const LevelFacts* factsAt(const Collection& collection, int index) const;

private:
    const LevelFacts* factsOfMap(const Map& map) const;

    /// This keeps the maps alive, whose addresses are the keys.
    Collection m_collection;
    QHash<const Map*, LevelFacts> m_facts;
};

} // namespace triptych::colorban
