#include "editor/shell/document/disk_link.h"

#include "core/text/file_io.h"

namespace triptych {

DiskLink::DiskLink(Document& document) : m_document(document) {
    takeAsSaved();
}

void DiskLink::takeAsSaved() {
    m_onDisk = m_document.source();
    m_stamp = fileStamp(m_document.path());
    m_document.undoStack().setClean();
    // Queued: the news also comes in the middle of the document's own edits.
    m_document.workspace().watch(this, {m_document.path()},
                                 [this] { QMetaObject::invokeMethod(this, &DiskLink::glance, Qt::QueuedConnection); });
    setState(State::InStep);
}

void DiskLink::setState(State state) {
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

QByteArray DiskLink::chosenEncoding() const {
    return m_onDisk.encoding.byteOrderMark ? QByteArray() : m_onDisk.encoding.name;
}

void DiskLink::basedOn(const QString& stamp) {
    if (stamp != m_stamp && m_document.text() != m_onDisk.text)
        setState(State::Conflict);
}

void DiskLink::glance() {
    if (fileStamp(m_document.path()) != m_stamp)
        takeNews();
}

void DiskLink::look() {
    // The stamp misses a change that came while the file was being opened, or within one tick of the clock.
    const auto differs = [this](const QByteArray& bytes) { return encode(m_onDisk) != bytes; };
    if (!m_stamp.isEmpty() && readBytes(m_document.path(), m_document.format().sizeLimit).map(differs).value_or(false))
        takeNews();
    else
        glance();
}

void DiskLink::takeNews() {
    m_stamp = fileStamp(m_document.path());
    if (m_stamp.isEmpty()) {
        m_document.undoStack().resetClean();
        setState(State::Deleted);
        return;
    }
    const Result<Source> file = readSource(m_document.path(), m_document.format().sizeLimit, chosenEncoding());
    // A file that was deleted and written again, as some programs save, finds the document as clean as it was.
    const bool untouched = m_document.text() == m_onDisk.text;
    if (file && (untouched || file->text == m_document.text())) {
        m_document.setEncoding(file->encoding);
        m_document.replaceText(tr("Reload"), file->text);
        takeAsSaved();
    } else {
        setState(file && file->text == m_onDisk.text ? State::InStep : State::Conflict);
    }
}

Result<> DiskLink::saveAs(const QString& path) {
    return writeSource(path, m_document.source()).map([&] {
        m_document.setPath(path);
        takeAsSaved();
    });
}

Result<> DiskLink::reload(const QString& stepName, const QByteArray& encodingName) {
    const QByteArray name = encodingName.isEmpty() ? chosenEncoding() : encodingName;
    return readSource(m_document.path(), m_document.format().sizeLimit, name).map([&](const Source& file) {
        m_document.setEncoding(file.encoding);
        m_document.replaceText(stepName, file.text);
        takeAsSaved();
    });
}

} // namespace triptych
