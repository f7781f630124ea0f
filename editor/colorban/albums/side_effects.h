#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/window/host.h"

namespace triptych::colorban {

/// Tells of what a change has done beyond what the user can see: to references in other files, to images, or to the
/// game.
class SideEffects : public Banner {
    Q_OBJECT

public:
    SideEffects(CollectionDocument& document, Host& host);

private:
    void findBrokenReferences(const CollectionSnapshot& before, const Rearrangement& change);
    /// After Save As, brings the images along, and offers to keep the game.
    void followMove(const CollectionSnapshot& before);

    CollectionDocument& m_document;
    Host& m_host;
    Job m_search{Priority::Display, m_document.jobs()};
};

} // namespace triptych::colorban
