#pragma once

#include "editor/shell/document/disk_link.h"

#include <QLockFile>
#include <QThreadPool>

namespace triptych {

/// Unsaved work that an editor left behind when it ended without warning.
struct Recovered {
    QString formatId;
    QString path; ///< empty if it was untitled
    QString name;
    Source source;
    QString recoveryFile;
    QString base; ///< see DiskLink::base
};

/// Copies unsaved documents to a folder of this editor's own, which a lock keeps other running editors out of.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `root` is shared by all editors of this user.
    explicit Recovery(QString root);
    ~Recovery() override;

    /// Keeps a copy whenever the document is unsaved, until it is destroyed.
    void protect(Document& document, const DiskLink& disk);
    /// Writes what is due, and waits for it. False if an unsaved document has no copy.
    bool flush();

    /// The work of editors that no longer run. From now on no other editor is offered it.
    std::vector<Recovered> claimAbandoned();
    static void discard(const Recovered& work);

signals:
    void failed(const QString& why);

private:
    void writeDue();

    QString m_root;
    QString m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::vector<std::unique_ptr<QLockFile>> m_claims;
    QHash<Document*, QString> m_files;
    QHash<Document*, const DiskLink*> m_disks;
    QSet<Document*> m_due;
    QTimer m_timer;
    QThreadPool m_writer; ///< one thread, so that writes and removals keep their order
};

} // namespace triptych
