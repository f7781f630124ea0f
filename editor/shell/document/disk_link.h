#pragma once

#include "editor/shell/document/document.h"

namespace triptych {

/// Keeps a document and its file in step: saves, reverts, and notices what other programs do to the file.
class DiskLink : public QObject {
    Q_OBJECT

public:
    enum class State {
        InStep,
        Conflict, ///< the file changed while the document had unsaved changes, or can no longer be read
        Deleted,
    };

    /// Takes the document's text, as it is now, to be that of its file.
    explicit DiskLink(Document& document);

    State state() const { return m_state; }
    /// The stamp of the file that the document's changes were made to. Empty once the file has gone its own way.
    QString base() const { return m_state == State::InStep ? m_stamp : QString(); }
    /// For work that is restored: there is a conflict unless the file is still that one.
    void basedOn(const QString& stamp);
    /// Looks at the disk now. A clean document takes a changed file's text, as a step that can be undone.
    void look();

    /// A failure leaves the old file whole and the document unsaved.
    Result<> saveAs(const QString& path);
    /// Takes the file's text, as a step that can be undone. With a name, reads it in that encoding.
    Result<> reload(const QString& stepName, const QByteArray& encodingName = {});

signals:
    void stateChanged();

private:
    struct News;

    /// For a large file, the work runs on another thread, with progress. `label` has %1 for the file's name.
    template <typename Work>
    auto waitFor(const QString& label, bool cancellable, Work work);
    /// Nothing if the user cancels.
    std::optional<Result<News>> read(const QByteArray& encodingName);
    /// `stamp` is the file's from before it was read.
    void take(const QString& stepName, const News& news, const QString& stamp);
    /// The same by the file's stamp alone, which is cheap enough for each edit.
    void glance();
    /// Empty for one that only a byte-order mark named, which the next version of the file may not have.
    QByteArray chosenEncoding() const;
    void takeNews();
    void takeAsSaved();
    void setState(State state);

    Document& m_document;
    Source m_onDisk;
    QString m_stamp;
    bool m_waiting = false;
    State m_state = State::InStep;
};

} // namespace triptych
