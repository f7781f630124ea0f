#pragma once

#include "core/work/serial_queue.h"
#include "editor/shell/document/disk_link.h"

#include <QLockFile>

namespace triptych {

/// Unsaved work that an editor left behind when it ended without warning.
struct Recovered {
    QString formatId;
    QString path; ///< Empty if the document was untitled.
    QString name;
    Source source;
    QString recoveryFile;
    QString base; ///< The stamp of the file that the work began from.
};

/// Copies unsaved documents to a folder of this editor's own, which a lock keeps other running editors out of.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Makes its own folder, when it first needs one, under `root`, which all editors of this user share.
    explicit Recovery(QString root);
    ~Recovery() override;

    /// Keeps a copy whenever the document is unsaved, until it is destroyed.
    void protect(Document& document, const DiskLink& disk);
    /// Copies all unsaved documents now, and waits for that. It gives false if one of them has no copy.
    bool flush();

    /// Returns the work of editors that have ended. No other editor is offered it while this one runs.
    std::vector<Recovered> claimAbandoned();
    /// Deletes the work's recovery file.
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
