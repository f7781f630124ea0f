#pragma once

#include "editor/shell/window/host.h"
#include "editor/ultrapool/config/config_document.h"

#include <QScrollArea>

class QGridLayout;

namespace triptych::ultrapool {

/// A config's keywords, each with its images and sounds. A click on one replaces it.
class SkinSheet : public QScrollArea {
    Q_OBJECT

public:
    SkinSheet(ConfigDocument& document, Host& host);

    void scrollToEntry(int entry);

signals:
    void fileChosen(triptych::Span span);

private:
    void rebuild();
    void addEntryRow(QGridLayout* grid, int index, int nth);
    void addAbsentKeywords(QGridLayout* grid);
    QWidget* makeTile(int index, int role, const FileRole& wanted);
    void replaceFile(int index, int role, bool isImage);

    ConfigDocument& m_document;
    Host& m_host;
    QHash<int, QWidget*> m_headings;
    QTimer m_rebuildSoon;
};

} // namespace triptych::ultrapool
