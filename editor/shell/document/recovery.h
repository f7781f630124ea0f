#pragma once

#include "core/work/serial_queue.h"
#include "editor/shell/document/disk_link.h"

#include <QLockFile>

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
    /// Copies all unsaved documents now, and waits for that. It gives false if one of them has no copy.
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
    SerialQueue m_writer;
};

} // namespace triptych
