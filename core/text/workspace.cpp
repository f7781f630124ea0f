#include "core/text/workspace.h"

#include "core/text/file_io.h"

#include <QFileInfo>

namespace triptych {
namespace {

/// Other programs save in several steps; this long after the last one, the file is taken to be whole.
constexpr int kSettleMilliseconds = 80;

} // namespace

Workspace::Workspace(QObject* parent) : QObject(parent) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(kSettleMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // Not restarted: a folder that is always busy must not keep the news back.
        if (!m_settle.isActive())
            m_settle.start();
    });
    connect(&m_settle, &QTimer::timeout, this, &Workspace::lookAtDisk);
}

void Workspace::setOpenText(const QString& path, const Text& text) {
    m_files.setOpenText(path, text);
    announce({fileIdentity(path)});
}

void Workspace::close(const QString& path) {
    m_files.forget(path);
    announce({fileIdentity(path)});
}

void Workspace::watch(QObject* owner, const QStringList& paths, std::function<void()> onChange) {
    if (!m_watches.contains(owner)) {
        connect(owner, &QObject::destroyed, this, [this, owner] {
            m_watches.remove(owner);
            updateWatcher();
        });
    }
    QSet<QString> files;
    for (const QString& path : paths) {
        if (!path.isEmpty() && !path.startsWith(':'))
            files.insert(fileIdentity(path));
    }
    const bool same = m_watches.value(owner).files == files;
    m_watches[owner] = {files, std::move(onChange)};
    if (!same)
        updateWatcher();
}

void Workspace::updateWatcher() {
    QHash<QString, QString> stamps;
    QSet<QString> wanted;
    for (const Watch& watch : std::as_const(m_watches)) {
        for (const QString& file : watch.files) {
            stamps[file] = m_stamps.contains(file) ? m_stamps[file] : fileStamp(file);
            // The folder too: a rename over a file ends the watch on it, and a missing file cannot be watched.
            wanted << file << QFileInfo(file).path();
        }
    }
    m_stamps = stamps;
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void Workspace::lookAtDisk() {
    updateWatcher();
    QSet<QString> changed;
    for (auto entry = m_stamps.begin(); entry != m_stamps.end(); ++entry) {
        const QString stamp = fileStamp(entry.key());
        if (std::exchange(entry.value(), stamp) != stamp)
            changed.insert(entry.key());
    }
    announce(changed);
}

void Workspace::announce(const QSet<QString>& files) {
    // A listener may start or end watches, so go by a copy of the owners.
    for (QObject* owner : m_watches.keys()) {
        const Watch watch = m_watches.value(owner);
        if (watch.files.intersects(files))
            watch.onChange();
    }
}

} // namespace triptych
