#pragma once

#include "editor/shell/window/host.h"
#include "editor/ultrapool/config/config_document.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace triptych::ultrapool {

/// A config's tables, with their pictures, to add to, reorder and open.
class TableList : public QWidget {
    Q_OBJECT

public:
    TableList(ConfigDocument& document, Host& host);

    /// Selects the table whose name stands at this offset, if one does.
    void selectAt(qsizetype offset);

signals:
    void tableChosen(triptych::Span span);

private:
    void refresh();
    void drawThumbnails(const QStringList& paths);
    void enableActions();
    void add();
    void moveBy(int places);
    void openCurrent();

    ConfigDocument& m_document;
    Host& m_host;
    QListWidget* m_list;
    QLabel* m_none;
    QList<QAction*> m_needTable;
    Job m_thumbnails{Priority::Display, m_document.jobs()};
};

/// Returns a table's picture, or a null image if the text holds no table.
QImage tableThumbnail(const QString& path, const Text& text, QSize size);

} // namespace triptych::ultrapool
