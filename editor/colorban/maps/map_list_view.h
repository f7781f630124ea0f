#pragma once

#include <QListView>

namespace triptych::colorban {

/// The view of the list of maps. It reports where dragged rows are dropped, and moves nothing by itself.
class MapListView : public QListView {
    Q_OBJECT

public:
    /// Sets the text that it shows when it has no rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }

signals:
    /// The selected rows were dropped before this one, which is the row count for the end.
    void droppedBefore(int row);

protected:
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    QString m_emptyText;
};

} // namespace triptych::colorban
