#pragma once

#include <QComboBox>

namespace triptych {
class Document;
}

namespace triptych::bowling {

/// Picks one of the .trx files in a document's folder.
class MeshPicker : public QComboBox {
    Q_OBJECT

public:
    explicit MeshPicker(const Document& document);

    /// Shows this name, even if no file has it, and sends no signal.
    void showName(const QString& name);
    void showPopup() override;

signals:
    void picked(const QString& name);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void listFolder();

    const Document& m_document;
};

} // namespace triptych::bowling
