#include "editor/shell/window/tab.h"

#include "core/text/file_io.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/exporting.h"
#include "editor/shell/window/layout_keeper.h"
#include "editor/shell/window/sharing.h"

#include <QApplication>
#include <QInputDialog>
#include <QVBoxLayout>

namespace triptych {

Tab::Tab(std::unique_ptr<Document> document, const DocumentKind& kind, Host& host)
    : m_document(std::move(document)), m_kind(kind), m_host(host), m_disk(*m_document), m_banner(new Banner),
      m_editor(kind.makeEditor(*m_document, host)),
      m_layout(new LayoutKeeper(*m_editor, "layout/" + kind.format.id + m_editor->property("variant").toString())) {
    addExportAction(*m_editor, kind.exporters);
    addShareActions(*m_editor, kind);
    m_banner->setObjectName("disk");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_editor, 1);
    setFocusProxy(m_editor->centralWidget());
    connect(&m_disk, &DiskLink::stateChanged, this, &Tab::showDiskState);
    connect(m_editor, &Editor::reopenRequested, this, &Tab::reopenWithEncoding);
}

Tab::~Tab() {
    // The views go before the document that they show. Hiding first lets them lose the focus while they are whole.
    m_editor->hide();
    delete m_editor;
}

void Tab::commitFields() {
    // A field gives its value when it loses the focus, and Ctrl+S does not move the focus.
    if (QWidget* field = QApplication::focusWidget(); field && m_editor->isAncestorOf(field)) {
        field->clearFocus();
        field->setFocus();
    }
}

bool Tab::save() {
    commitFields();
    if (m_document->path().isEmpty())
        return saveAs();
    return writeTo(m_document->path());
}

bool Tab::saveAs() {
    commitFields();
    const Format& format = m_kind.format;
    const QString path =
        askFileToSave(this, tr("Save As"), m_document->path().isEmpty() ? m_document->name() : m_document->path(),
                      {fileFilter(format.name, format.patterns), fileFilter(tr("All files"), {"*"})});
    if (path.isEmpty())
        return false;
    if (m_document->files().isOpen(path) && fileIdentity(path) != fileIdentity(m_document->path())) {
        showError(this, tr("%1 is open in another tab. Close that tab first, or choose another name.").arg(path));
        return false;
    }
    return writeTo(path);
}

bool Tab::writeTo(const QString& path) {
    m_disk.compareWithDisk();
    if (path == m_document->path() && m_disk.state() == DiskLink::State::Conflict &&
        !ask(this, tr("Another program has changed %1.").arg(m_document->name()),
             tr("Saving now replaces its changes with yours."), {tr("Replace Its Changes")}))
        return false;
    if (const Result<QByteArray> bytes =
            m_document->source().encoding.name == Encoding().name ? QByteArray() : encode(m_document->source());
        !bytes) {
        if (!ask(this, bytes.error(), {}, {tr("Save as UTF-8")}))
            return false;
        m_document->setEncoding({});
    }
    if (!succeeded(this, m_disk.saveAs(path)))
        return false;
    emit saved();
    m_editor->afterSave();
    return true;
}

bool Tab::mayClose() {
    commitFields();
    if (!m_document->isModified())
        return true;
    const std::optional<int> answer = ask(this, tr("Save the changes to %1?").arg(m_document->name()),
                                          tr("If you do not, they are lost."), {tr("&Save"), tr("&Discard")});
    return answer == 0 ? save() : answer.has_value();
}

void Tab::revert() {
    succeeded(this, m_disk.reload(tr("Revert")));
}

void Tab::reopenWithEncoding() {
    if (m_document->path().isEmpty() || !mayClose())
        return;
    const QStringList usual{"windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "ISO-8859-2", "ISO-8859-15",
                            "KOI8-R",       "IBM850",       "macintosh",    "Shift_JIS",  "GB18030",    "Big5",
                            "EUC-KR",       "UTF-16LE",     "UTF-16BE",     "UTF-8"};
    QInputDialog dialog(this);
    dialog.setObjectName("reopen");
    dialog.setWindowTitle(tr("Reopen with Encoding"));
    dialog.setLabelText(tr("Read the file as:"));
    dialog.setComboBoxItems(usual);
    dialog.setComboBoxEditable(true);
    dialog.setTextValue(usual.front());
    const bool chosen = dialog.exec() == QDialog::Accepted;
    // The steps so far hold bytes in the old reading, which the new encoding could not save.
    if (chosen && succeeded(this, m_disk.reload(tr("Reopen"), dialog.textValue().toUtf8())))
        m_document->undoStack().clear();
}

void Tab::showDiskState() {
    switch (m_disk.state()) {
    case DiskLink::State::InStep: m_banner->hide(); break;
    case DiskLink::State::Conflict:
        m_banner->present(tr("Another program has changed %1, and your version differs.").arg(m_document->name()),
                          {{tr("Load Its Version"), [this] { succeeded(this, m_disk.reload(tr("Reload"))); }},
                           {tr("Keep Mine"), [this] { m_banner->hide(); }}});
        break;
    case DiskLink::State::Deleted:
        m_banner->present(tr("%1 is no longer on the disk. Save it to keep it.").arg(m_document->name()),
                          {{tr("Save"), [this] { save(); }}});
        break;
    }
}

BottomPanels& Tab::bottomPanels() const {
    return m_layout->bottomPanels();
}

void Tab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (event->spontaneous())
        return;
    m_document->jobs().setVisible(true);
    layout()->activate();
    m_layout->restore();
}

void Tab::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    m_layout->followSize();
}

void Tab::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    if (event->spontaneous())
        return;
    m_document->jobs().setVisible(false);
    m_layout->store();
}

void Tab::resetLayout() {
    m_layout->reset();
}

} // namespace triptych
