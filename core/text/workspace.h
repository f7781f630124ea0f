#pragma once

#include "core/text/files.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QSet>
#include <QTimer>

namespace triptych {

/// Holds the open documents' texts, and tells those who depend on a file when it changes.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    /// Returns the open documents' texts as they are at this moment.
    const Files& files() const { return m_files; }
    /// Makes this the text that others read for the file, and tells those who watch it.
    void setOpenText(const QString& path, const Text& text);
    /// Lets others read the file from the disk again, and tells those who watch it.
    void close(const QString& path);

    /// Calls `onChange` when one of `paths` changes, in an open document or on disk, until `owner` watches something
    /// else or is destroyed. The file and its folders need not exist yet, and may be replaced any number of times.
    void watch(QObject* owner, const QStringList& paths, std::function<void()> onChange);
    /// Returns whether anyone is told when this file changes.
    bool isWatched(const QString& path) const;

private:
    struct Subscription {
        QSet<QString> files;
        std::function<void()> onChange;
    };

    void updateWatchedPaths();
    void findChangesOnDisk();
    void notify(const QSet<QString>& files);

    Files m_files;
    QHash<QObject*, Subscription> m_subscriptions;
    QHash<QString, QString> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace triptych
