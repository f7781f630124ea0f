#include "editor/colorban/document/dependency_watcher.h"

#include "editor/colorban/document/collection_document.h"

namespace triptych::colorban {
namespace {

/// Files are read as they are needed, so the list of them is complete only once the views have painted.
constexpr std::chrono::milliseconds kWatchDelay(100);

} // namespace

DependencyWatcher::DependencyWatcher(CollectionDocument& document) : QObject(&document), m_document(document) {
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &DependencyWatcher::watch);
    document.onChange(Change::AllButDrags, &m_delay, qOverload<>(&QTimer::start));
    // The check reads the collections that maps borrow from.
    connect(&document, &Document::problemsChanged, &m_delay, qOverload<>(&QTimer::start));
    m_delay.start(kWatchDelay);
}

void DependencyWatcher::watch() {
    const ImageSource& images = m_document.look().imageSource;
    QStringList paths = m_document.snapshot().dependencies() + images.cache->files();
    for (const Dress& dress : m_document.dressList().dresses) {
        for (const Picture& picture : dress.picturesOf(m_document.level().board))
            paths << images.fileOf(picture);
    }
    paths.removeDuplicates();
    paths.removeAll(m_document.snapshot().path());
    m_document.workspace().watch(this, paths, [this] { m_document.reread(); });
}

} // namespace triptych::colorban
