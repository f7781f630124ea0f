#pragma once

#include "core/colorban/solver/features/feature_tree.h"

namespace triptych::colorban::solver {

/// A search that grows feature trees, and shares what it finds with the others of its level.
class TreeSearch : public Search {
public:
    TreeSearch(std::shared_ptr<SharedKnowledge> knowledge, const WorkMeter& limits)
        : Search(limits), m_knowledge(std::move(knowledge)) {}

    std::vector<CellMove> solution() override { return m_solved->solution(); }
    std::pair<const void*, std::size_t> shared() const override { return {m_knowledge.get(), m_knowledge->bytes()}; }

protected:
    SharedKnowledge& knowledge() { return *m_knowledge; }

    /// Tries one run of a tree, and returns what that means for the search.
    Outcome grow(FeatureTree& tree) {
        if (tree.exhausted())
            return Outcome::Exhausted;
        m_solved = &tree;
        return tree.grow() ? Outcome::Solved : Outcome::Searching;
    }

private:
    std::shared_ptr<SharedKnowledge> m_knowledge;
    FeatureTree* m_solved = nullptr;
};

} // namespace triptych::colorban::solver
