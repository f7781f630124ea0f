#pragma once

#include "editor/ultrapool/table/table_subject.h"

class QFormLayout;
class QLabel;

namespace triptych {
class NumberField;
}

namespace triptych::ultrapool {

/// A table's numbers, and what the config beside it has to do with it.
class TableInspector : public QScrollArea {
    Q_OBJECT

public:
    /// The actions are shown while they are enabled.
    TableInspector(TableDocument& document, GridSession& session, const QList<QAction*>& configActions);

private:
    void addFields(QFormLayout* form);
    void resizeTable();
    void refresh();

    TableDocument& m_document;
    GridSession& m_session;
    NumberField* m_rows;
    NumberField* m_columns;
    NumberField* m_resolution;
    QLabel* m_pixels;
    QLabel* m_balls;
    QLabel* m_config;
};

} // namespace triptych::ultrapool
