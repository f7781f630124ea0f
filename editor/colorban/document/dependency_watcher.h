#pragma once

#include <QTimer>

namespace triptych::colorban {

class CollectionDocument;

/// Has a collection read its other files again when one of them changes: its albums, the collections that its maps
/// borrow from, and its images.
class DependencyWatcher : public QObject {
public:
    /// It becomes a child of the document.
    explicit DependencyWatcher(CollectionDocument& document);

private:
    void watch();

    CollectionDocument& m_document;
    QTimer m_delay;
};

} // namespace triptych::colorban
