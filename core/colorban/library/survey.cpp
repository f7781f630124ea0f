#include "core/colorban/library/survey.h"

namespace triptych::colorban {

Survey::Survey() = default;

Survey::Survey(const CollectionSnapshot& snapshot, const Survey& earlier, const std::stop_token& stop)
    : m_collection(snapshot.collection()) {
    const Collection& old = earlier.m_collection;
    const bool hasSameEnvelope =
        old.envelope() == m_collection.envelope() || !(old.envelope()->exists() || m_collection.envelope()->exists());
    const bool hasSameRules = hasSameEnvelope && old.hasOnlyPlainMaps() == m_collection.hasOnlyPlainMaps();
    m_facts.reserve(m_collection.size());
    for (int index = 0; index < m_collection.size() && !stop.stop_requested(); ++index) {
        const Map& map = m_collection.map(index);
        const LevelFacts* known = hasSameRules && !map.borrowsBoard() ? earlier.factsOfMap(map) : nullptr;
        m_facts.insert(&map, known ? *known : factsOf(snapshot, index));
    }
}

const LevelFacts* Survey::factsOfMap(const Map& map) const {
    const auto found = m_facts.constFind(&map);
    return found == m_facts.cend() ? nullptr : &*found;
}

const LevelFacts* Survey::factsAt(const Collection& collection, int index) const {
    const LevelFacts* facts = factsOfMap(collection.map(index));
    return facts || collection.size() != m_collection.size() ? facts : factsOfMap(m_collection.map(index));
}

} // namespace triptych::colorban
