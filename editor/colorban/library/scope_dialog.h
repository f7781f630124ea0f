#pragma once

#include "editor/colorban/document/collection_document.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace triptych::colorban {

/// The dialog of a command that changes many levels: a sentence, the choice between all levels and the selected ones,
/// and the command's own fields.
class ScopeDialog : public QDialog {
    Q_OBJECT

public:
    /// It begins with the `selected` maps if they are several, and else with all.
    ScopeDialog(QWidget* parent, const CollectionDocument& document, std::vector<int> selected, const QString& title,
                const QString& explanation);

    /// Returns the form, for the command's fields.
    QFormLayout* form() const { return m_form; }
    /// Returns the indexes of the chosen maps, in ascending order.
    const std::vector<int>& maps() const;

signals:
    void scopeChanged();

private:
    std::vector<int> m_all;
    std::vector<int> m_selected;
    QComboBox* m_scope;
    QFormLayout* m_form;
};

/// Lays a dialog out as a sentence, a form, and the buttons OK and Cancel. Returns the form.
QFormLayout* layOutAsForm(QDialog& dialog, const QString& title, const QString& explanation);

} // namespace triptych::colorban
