#pragma once

#include "editor/colorban/dress/dress_actions.h"
#include "editor/colorban/dress/dress_rows.h"
#include "editor/colorban/parts/panel.h"

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace triptych::colorban {

/// Each field and image of the dress that is shown, with where its value comes from.
class DressInspector : public Panel {
    Q_OBJECT

public:
    /// An item's field is in this role of its first column.
    static constexpr int kFieldRole = Qt::UserRole;

    DressInspector(CollectionDocument& document, DressActions& dressActions);

protected:
    void refresh() override;

private:
    void fill(QTreeWidgetItem& item, const DressRow& row) const;
    QString currentField() const;
    void enableActions();

    DressActions& m_dressActions;
    QComboBox* m_scope;
    QTreeWidget* m_tree;
    QAction* m_change;
    QAction* m_reset;
};

} // namespace triptych::colorban
