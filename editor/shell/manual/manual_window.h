#pragma once

#include "editor/shell/manual/pages.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace triptych {

class PageView;

/// The manual, in a window of its own: the list of its pages, a search through them, and one page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the one manual window of `parent` at this page.
    static void present(QWidget* parent, const QUrl& page);

private:
    explicit ManualWindow(QWidget* parent);

    QWidget* makeBar();
    void search();
    void followPage(const QUrl& url);

    std::vector<ManualPage> m_pages = manualPages();
    QLineEdit* m_search;
    QListWidget* m_contents;
    PageView* m_view;
};

} // namespace triptych
