#include "editor/shell/document/disk_link.h"

#include "core/text/file_io.h"
#include "editor/shell/look/progress.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace triptych {
namespace {

/// Up to this, a file is read or written within a moment.
constexpr qint64 kQuickBytes = 2 << 20;

} // namespace

/// A file as it now is, and how the document gets there.
struct DiskLink::DiskVersion {
    Source file;
    Text before;
    UndoStep step;
};

DiskLink::DiskLink(Document& document) : m_document(document) {
    takeAsSaved();
}

template <typename Work>
auto DiskLink::waitFor(const QString& label, bool cancellable, Work work) {
    if (std::max<qint64>(m_document.text().size(), QFileInfo(m_document.path()).size()) <= kQuickBytes)
        return std::optional(work());
    const QScopedValueRollback waiting(m_waiting, true);
    // What changes meanwhile is seen afterwards.
    const auto later =
        qScopeGuard([this] { QMetaObject::invokeMethod(this, &DiskLink::compareStamps, Qt::QueuedConnection); });
    return withProgress(QApplication::activeWindow(), label.arg(m_document.name()), std::move(work), cancellable);
}

void DiskLink::takeAsSaved() {
    m_onDisk = m_document.source();
    m_document.undoStack().setClean();
    watchFile();
    setState(State::InStep);
}

void DiskLink::watchFile() {
    m_stamp = fileStamp(m_document.path());
    // Queued: the notice also comes in the middle of the document's own edits.
    m_document.workspace().watch(this, {m_document.path()}, [this] {
        QMetaObject::invokeMethod(this, &DiskLink::compareStamps, Qt::QueuedConnection);
    });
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

void DiskLink::compareStamps() {
    if (!m_waiting && fileStamp(m_document.path()) != m_stamp)
        followChangedFile();
}

void DiskLink::compareWithDisk() {
    // The stamp misses a change that came while the file was being opened, or within one tick of the clock.
    const auto differs = [path = m_document.path(), limit = m_document.format().sizeLimit, known = m_onDisk] {
        return readBytes(path, limit).map([&](const QByteArray& bytes) { return encode(known) != bytes; });
    };
    if (!m_stamp.isEmpty() && waitFor(tr("Reading %1…"), false, differs)->value_or(false))
        followChangedFile();
    else
        compareStamps();
}

std::optional<Result<DiskLink::DiskVersion>> DiskLink::read(const QByteArray& encodingName) {
    return waitFor(tr("Reading %1…"), true,
                   [=, path = m_document.path(), limit = m_document.format().sizeLimit, before = m_document.text(),
                    makeStep = m_document.stepMaker({})] {
                       return readSource(path, limit, encodingName).map([&](const Source& file) {
                           return DiskVersion{file, before, makeStep(file.text.bytes())};
                       });
                   });
}

void DiskLink::adopt(const QString& stepName, const DiskVersion& version, const QString& stamp) {
    m_document.setEncoding(version.file.encoding);
    UndoStep step = version.step;
    step.name = stepName;
    if (m_document.text() == version.before)
        m_document.apply(std::move(step));
    else
        m_document.replaceText(stepName, version.file.text);
    takeAsSaved();
    m_stamp = stamp;
}

void DiskLink::followChangedFile() {
    m_stamp = fileStamp(m_document.path());
    if (m_stamp.isEmpty()) {
        m_document.undoStack().resetClean();
        setState(State::Deleted);
        return;
    }
    const Result<DiskVersion> version = read(chosenEncoding()).value_or(failure({}));
    // A file that was deleted and written again, as some programs save, finds the document as clean as it was.
    const bool untouched = m_document.text() == m_onDisk.text;
    if (version && (untouched || version->file.text == m_document.text()))
        adopt(tr("Reload"), *version, QString(m_stamp));
    else
        setState(version && version->file.text == m_onDisk.text ? State::InStep : State::Conflict);
}

Result<> DiskLink::saveAs(const QString& path) {
    const Source source = m_document.source();
    return waitFor(tr("Saving %1…"), false, [=] { return writeSource(path, source); })->map([&] {
        m_document.setPath(path);
        takeAsSaved();
        // Work in the background may have made an edit during a long save.
        if (m_onDisk = source; m_document.text() != source.text)
            m_document.undoStack().resetClean();
    });
}

void DiskLink::followMove(const QString& path, const std::optional<Source>& written) {
    m_document.setPath(path);
    watchFile();
    if (!written || m_state != State::InStep)
        return;
    m_onDisk = *written;
    if (m_document.text() == written->text)
        m_document.undoStack().setClean();
    else
        m_document.undoStack().resetClean();
}

Result<> DiskLink::reload(const QString& stepName, const QByteArray& encodingName) {
    const QString stamp = fileStamp(m_document.path());
    const std::optional<Result<DiskVersion>> version = read(encodingName.isEmpty() ? chosenEncoding() : encodingName);
    if (!version)
        return failure(tr("%1 was not read again.").arg(m_document.name()));
    return version->map([&](const DiskVersion& found) { adopt(stepName, found, stamp); });
}

} // namespace triptych
