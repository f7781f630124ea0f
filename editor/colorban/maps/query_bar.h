#pragma once

#include "editor/colorban/maps/map_model.h"
#include "editor/shell/window/editor.h"

class QLabel;
class QLineEdit;

namespace triptych::colorban {

class QueryForm;

/// Sits above the list of levels, and decides what it shows: the search field, the button that sorts and filters, and
/// while that is in force a line that says so and offers to apply the order to the file.
class QueryBar : public QWidget {
    Q_OBJECT

public:
    /// The `buttons` follow the bar's own.
    QueryBar(Editor& editor, CollectionDocument& document, MapModel& model, const QList<QAction*>& buttons);

    /// Returns the actions that find, sort and apply the order, for a menu.
    const QList<QAction*>& menuActions() const { return m_menuActions; }
    /// Lists all levels again, in the order of the file.
    void clear();

signals:
    /// The user has pressed Enter in the search field.
    void entered();

private:
    QueryForm& form();
    void applyQuery();
    void applyOrder();
    void refresh();

    Editor& m_editor;
    CollectionDocument& m_document;
    MapModel& m_model;
    QLineEdit* m_search;
    /// It is made when it is first opened.
    QueryForm* m_form = nullptr;
    QWidget* m_strip;
    QLabel* m_summary;
    QAction* m_applyOrder;
    QList<QAction*> m_menuActions;
};

} // namespace triptych::colorban
