#pragma once

#include "editor/shell/document/document.h"

namespace triptych {

/// Keeps a document and its file in step: saves, reverts, and notices what other programs do to the file.
class DiskLink : public QObject {
    Q_OBJECT

public:
    enum class State {
        InStep,   ///< The file is as the document last read or wrote it.
        Conflict, ///< The file changed while the document had unsaved changes, or it cannot be read.
        Deleted,
    };

    /// Takes the document's text, as it is now, to be that of its file.
    explicit DiskLink(Document& document);

    State state() const { return m_state; }
    /// Returns the stamp of the file that the document's changes were made to, or an empty string if that file has
    /// changed.
    QString base() const { return m_state == State::InStep ? m_stamp : QString(); }
    /// Declares a conflict for restored work, unless the file still has the stamp that the work began from.
    void basedOn(const QString& stamp);
    /// Reads the file to see whether it has changed. If so, a document with no unsaved changes takes its text, as a
    /// step that can be undone.
    void compareWithDisk();

    /// Writes the document to `path`, which becomes its file. A failure leaves the old file whole and the document
    /// unsaved.
    Result<> saveAs(const QString& path);
    /// Takes the file's text, as a step that can be undone. With a name, reads it in that encoding.
    Result<> reload(const QString& stepName, const QByteArray& encodingName = {});
    /// Follows the file to `path`, where the project panel has moved it or left it. If it has also rewritten the file,
    /// `written` is what that now holds. The document's text stays as it is, and so does a conflict.
    void followMove(const QString& path, const std::optional<Source>& written);

signals:
    void stateChanged();

private:
    struct DiskVersion;

    /// For a large file, the work runs on another thread, with progress. `label` has %1 for the file's name.
    template <typename Work>
    auto waitFor(const QString& label, bool cancellable, Work work);
    /// Reads the file, and works out the edits that lead to it. Returns nothing if the user cancels.
    std::optional<Result<DiskVersion>> read(const QByteArray& encodingName);
    /// Makes the document equal to that version. `stamp` is the file's from before it was read.
    void adopt(const QString& stepName, const DiskVersion& version, const QString& stamp);
    /// Does as compareWithDisk() by the file's stamp alone, which is cheap enough for each edit.
    void compareStamps();
    /// Returns the encoding to read the file in again. It is empty if only a byte-order mark named it, since the next
    /// version of the file may have none.
    QByteArray chosenEncoding() const;
    void followChangedFile();
    void takeAsSaved();
    void watchFile();
    void setState(State state);

    Document& m_document;
    Source m_onDisk;
    QString m_stamp;
    bool m_waiting = false;
    State m_state = State::InStep;
};

} // namespace triptych
