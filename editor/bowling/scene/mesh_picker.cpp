#include "editor/bowling/scene/mesh_picker.h"

#include "core/bowling/level_set/formats.h"
#include "editor/shell/document/document.h"
#include "editor/shell/look/plain_text.h"

#include <QDir>
#include <QStandardItemModel>
#include <QWheelEvent>

namespace triptych::bowling {

MeshPicker::MeshPicker(const Document& document) : m_document(document) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setFocusPolicy(Qt::StrongFocus);
    setPlaceholderText(tr("None"));
    connect(this, &QComboBox::textActivated, this, &MeshPicker::picked);
}

void MeshPicker::showName(const QString& name) {
    if (!name.isEmpty() && findText(name) < 0)
        addItem(name);
    setCurrentIndex(findText(name));
}

void MeshPicker::listFolder() {
    const QString name = currentText();
    clear();
    if (!m_document.folder().isEmpty())
        addItems(QDir(m_document.folder()).entryList({"*.trx"}, QDir::Files));
    for (int row = 0; row < count(); ++row) {
        const QString fault = faultOfFileName(itemText(row));
        QStandardItem* entry = static_cast<QStandardItemModel*>(model())->item(row);
        entry->setEnabled(fault.isEmpty());
        entry->setToolTip(fault.isEmpty() ? fault : plainToolTip(fault));
    }
    showName(name);
}

void MeshPicker::showPopup() {
    listFolder();
    QComboBox::showPopup();
}

void MeshPicker::focusInEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason)
        listFolder();
    QComboBox::focusInEvent(event);
}

void MeshPicker::wheelEvent(QWheelEvent* event) {
    // Scrolling the inspector must not change a mesh that passes under the pointer.
    event->ignore();
}

} // namespace triptych::bowling
