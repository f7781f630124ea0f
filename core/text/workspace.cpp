#include "core/text/workspace.h"

#include "core/text/file_io.h"

#include <QFileInfo>
#include <set>

namespace triptych {
namespace {

/// Other programs save in several steps; this long after the last one, the file is taken to be whole.
constexpr int kSettleMilliseconds = 80;

/// Returns the file and each folder above it. A rename over a file ends the watch on it, a missing file cannot be
/// watched, and any of the folders may be removed or renamed and then made again.
QStringList withFoldersAbove(QString path) {
    QStringList paths;
    for (; !paths.contains(path); path = QFileInfo(path).path())
        paths << path;
    return paths;
}

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(kSettleMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // Not restarted: a folder that is always busy must not put the notice off for ever.
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&m_delay, &QTimer::timeout, this, &Workspace::findChangesOnDisk);
}

void Workspace::setOpenText(const QString& path, const Text& text) {
    m_files.setOpenText(path, text);
    notify({fileIdentity(path)});
}

void Workspace::close(const QString& path) {
    m_files.forget(path);
    notify({fileIdentity(path)});
}

void Workspace::watch(QObject* owner, const QStringList& paths, std::function<void()> onChange) {
    if (!m_subscriptions.contains(owner)) {
        connect(owner, &QObject::destroyed, this, [this, owner] {
            m_subscriptions.remove(owner);
            updateWatchedPaths();
        });
    }
    QSet<QString> files;
    for (const QString& path : paths) {
        if (!path.isEmpty() && !path.startsWith(':'))
            files.insert(fileIdentity(path));
    }
    const bool same = m_subscriptions.value(owner).files == files;
    m_subscriptions[owner] = {files, std::move(onChange)};
    if (!same)
        updateWatchedPaths();
}

bool Workspace::isWatched(const QString& path) const {
    return m_stamps.contains(fileIdentity(path));
}

void Workspace::updateWatchedPaths() {
    QHash<QString, QString> stamps;
    // Sorted, so that a folder is watched before what is in it is looked for.
    std::set<QString> wanted;
    for (const Subscription& subscription : std::as_const(m_subscriptions)) {
        for (const QString& file : subscription.files) {
            stamps[file] = m_stamps.contains(file) ? m_stamps[file] : fileStamp(file);
            for (const QString& path : withFoldersAbove(file))
                wanted.insert(path);
        }
    }
    m_stamps = stamps;
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (wanted.erase(watched) == 0)
            m_watcher.removePath(watched);
    }
    for (const QString& path : wanted) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void Workspace::findChangesOnDisk() {
    updateWatchedPaths();
    QSet<QString> changed;
    for (auto entry = m_stamps.begin(); entry != m_stamps.end(); ++entry) {
        const QString stamp = fileStamp(entry.key());
        if (std::exchange(entry.value(), stamp) != stamp)
            changed.insert(entry.key());
    }
    if (changed.isEmpty())
        return;
    // The system's watch goes with a folder that is renamed, so these paths are watched afresh, and then looked at
    // again.
    for (const QString& file : std::as_const(changed))
        m_watcher.removePaths(withFoldersAbove(file));
    updateWatchedPaths();
    m_delay.start();
    notify(changed);
}

void Workspace::notify(const QSet<QString>& files) {
    // A listener may start or end watches, so go by a copy of the owners.
    for (QObject* owner : m_subscriptions.keys()) {
        const Subscription subscription = m_subscriptions.value(owner);
        if (subscription.files.intersects(files))
            subscription.onChange();
    }
}

} // namespace triptych
