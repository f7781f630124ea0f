#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/look/banner.h"

namespace triptych::colorban {

/// Tells of what a change has done beyond what the user can see: to references in other files, or to the game.
class SideEffects : public Banner {
    Q_OBJECT

public:
    explicit SideEffects(CollectionDocument& document);

private:
    void findBrokenReferences(const CollectionSnapshot& before, const Rearrangement& change);
    void offerOldGame(const CollectionSnapshot& before);

    CollectionDocument& m_document;
    Job m_search{Priority::Display, m_document.jobs()};
};

} // namespace triptych::colorban
