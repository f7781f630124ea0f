#pragma once

#include "core/text/files.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QSet>
#include <QTimer>

namespace triptych {

/// The open documents' texts, and news of the files that they depend on.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    const Files& files() const { return m_files; }
    void setOpenText(const QString& path, const Text& text);
    void close(const QString& path);

    /// Calls `onChange` when one of `paths` changes, in an open document or on disk, until `owner` watches something
    /// else or is destroyed. A file need not exist yet, and may be replaced by a rename any number of times.
    void watch(QObject* owner, const QStringList& paths, std::function<void()> onChange);

private:
    struct Watch {
        QSet<QString> files;
        std::function<void()> onChange;
    };

    void updateWatcher();
    void lookAtDisk();
    void announce(const QSet<QString>& files);

    Files m_files;
    QHash<QObject*, Watch> m_watches;
    QHash<QString, QString> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace triptych
