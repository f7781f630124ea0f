#include "editor/shell/manual/manual_window.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/manual/page_view.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QToolBar>

namespace triptych {
namespace {

constexpr QSize kManualSize(1040, 760);
constexpr int kContentsWidth = 220;

} // namespace

void ManualWindow::present(QWidget* parent, const QUrl& page) {
    auto* manual = parent->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(parent);
    manual->m_search->clear();
    manual->show();
    manual->m_view->setSource(page);
    manual->raise();
    manual->activateWindow();
    manual->m_view->setFocus();
}

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_search(new QLineEdit), m_contents(new QListWidget), m_view(new PageView) {
    setWindowTitle(tr("Triptych Manual"));
    describe(m_search, "manual.search", tr("Search"), tr("Lists the pages that have these words."));
    m_search->setPlaceholderText(tr("Search the manual"));
    describe(m_contents, "manual.contents", tr("Contents"), tr("The pages of the manual."));
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setFixedWidth(kContentsWidth);
    for (const ManualPage& page : m_pages)
        (new QListWidgetItem(page.title, m_contents))->setSizeHint({0, fontMetrics().height() + 10});
    describe(m_view, "manual.page", tr("Page"), {});

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(makeBar(), 0, 0, 1, 2);
    grid->addWidget(m_contents, 1, 0);
    grid->addWidget(m_view, 1, 1);
    resize(kManualSize.boundedTo(screen()->availableSize() * 0.92));

    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_view, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        m_view->setSource(m_pages[row].url);
        m_view->mark(m_search->text().simplified());
    });
}

QWidget* ManualWindow::makeBar() {
    QAction* back =
        makeAction(this, {"manual.back", tr("Back"), "undo", Qt::ALT | Qt::Key_Left}, [this] { m_view->backward(); });
    QAction* forward = makeAction(this, {"manual.forward", tr("Forward"), "redo", Qt::ALT | Qt::Key_Right},
                                  [this] { m_view->forward(); });
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_view, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    makeAction(this, {"manual.find", tr("Search"), {}, QKeySequence::Find}, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    makeAction(this, {"manual.close", tr("Close"), {}, Qt::Key_Escape}, [this] { close(); });

    QToolBar* bar = makeToolBar(tr("Triptych Manual"), this);
    bar->addActions({back, forward});
    bar->addWidget(m_search);
    return bar;
}

void ManualWindow::search() {
    const QString words = m_search->text().simplified();
    int first = -1;
    for (int row = m_contents->count() - 1; row >= 0; --row) {
        const bool has = manualText(m_pages[row].url).simplified().contains(words, Qt::CaseInsensitive);
        m_contents->setRowHidden(row, !has);
        first = has ? row : first;
    }
    if (first >= 0 && (!m_contents->currentItem() || m_contents->currentItem()->isHidden()))
        m_contents->setCurrentRow(first);
    m_view->mark(words);
}

void ManualWindow::followPage(const QUrl& url) {
    const auto page = std::ranges::find(m_pages, url.adjusted(QUrl::RemoveFragment), &ManualPage::url);
    const QSignalBlocker quiet(m_contents);
    m_contents->setCurrentRow(page == m_pages.end() ? -1 : static_cast<int>(page - m_pages.begin()));
}

} // namespace triptych
