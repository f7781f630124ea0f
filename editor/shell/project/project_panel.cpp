#include "editor/shell/project/project_panel.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/project/project_delegate.h"
#include "editor/shell/project/row_words.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych {
namespace {

constexpr int kProgressSteps = 1000;

QToolButton* iconButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

} // namespace

ProjectPanel::ProjectPanel(Project& project, std::vector<FormatLook> looks)
    : m_project(project), m_model(new ProjectModel(project, this)), m_view(new ProjectView(*m_model)),
      m_problems(new ProjectProblems(project)), m_search(new QLineEdit),
      m_onlyTrouble(makeToggle(this,
                               {"project.onlyTrouble",
                                tr("Only What Needs Attention"),
                                "warning",
                                {},
                                tr("Show only the levels with a problem or a bad verdict.")},
                               false, [this](bool) { applyFilter(); })),
      m_more(new QToolButton), m_summary(quietLabel()), m_progress(new QProgressBar),
      m_stop(iconButton(makeAction(this, {"project.stop", tr("Stop Checking"), "close"},
                                   [&project] { project.stopCheckingAll(); }))) {
    auto* thumbnails = new ProjectThumbnails(project, std::move(looks), this);
    m_view->setItemDelegate(new ProjectDelegate(project, *thumbnails, this));
    describe(m_search, "project.search", tr("Find by title"), tr("Finds levels by their titles, and files by name."));
    m_search->setPlaceholderText(tr("Find by title"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    describe(m_more, "project.more", tr("Project"), tr("New, rename, move, check and export."));
    m_more->setIcon(icon("more"));
    m_more->setAutoRaise(true);
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_summary->setObjectName("project.summary");
    describe(m_progress, "project.progress", tr("Check All"), tr("How much has been checked."));
    m_progress->setRange(0, kProgressSteps);
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(8);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 2, 2);
    top->addWidget(m_search, 1);
    top->addWidget(iconButton(m_onlyTrouble));
    top->addWidget(m_more);
    auto* foot = new QGridLayout;
    foot->setContentsMargins(6, 2, 2, 2);
    foot->addWidget(m_summary, 0, 0, 1, 2);
    foot->addWidget(m_progress, 1, 0);
    foot->addWidget(m_stop, 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_view, 3);
    column->addWidget(m_problems, 1);
    column->addLayout(foot);
    setFocusProxy(m_view);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(200);
    connect(&m_refresh, &QTimer::timeout, this, &ProjectPanel::refresh);
    connect(&project, &Project::findingsChanged, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start();
    });
    connect(&project, &Project::listed, this, &ProjectPanel::refresh);
    connect(&project, &Project::checkedAll, this, [this] {
        m_onlyTrouble->setChecked(m_project.countsIn(m_project.folder()).hasTrouble());
        refresh();
    });
    connect(thumbnails, &ProjectThumbnails::drawn, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(m_search, &QLineEdit::textChanged, this, &ProjectPanel::applyFilter);
    connect(m_view, &ProjectView::selectedRowsChanged, this,
            [this] { m_problems->showProblemsOf(m_view->selectedRows()); });
    refresh();
}

void ProjectPanel::redrawPictures() {
    findChild<ProjectThumbnails*>()->redraw();
}

void ProjectPanel::setMenu(QMenu* menu) {
    m_more->setMenu(menu);
    connect(m_view, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(m_view->viewport()->mapToGlobal(at)); });
}

void ProjectPanel::find() {
    m_search->setFocus();
    m_search->selectAll();
}

void ProjectPanel::reveal(const LevelAddress& address) {
    m_search->clear();
    m_onlyTrouble->setChecked(false);
    m_view->select(address);
}

void ProjectPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_project.jobs().setVisible(true);
}

void ProjectPanel::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_project.jobs().setVisible(false);
}

bool ProjectPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_search->clear();
        m_view->setFocus();
        return true;
    }
    if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    // The first thing that was found is the deepest of the first rows.
    QModelIndex first = m_model->index(0, 0, {});
    while (first.isValid() && m_view->isExpanded(first) && m_model->rowCount(first) > 0)
        first = m_model->index(0, 0, first);
    m_view->setCurrentIndex(first);
    m_view->setFocus();
    if (key != Qt::Key_Down && first.isValid())
        emit m_view->activated(first);
    return true;
}

void ProjectPanel::applyFilter() {
    m_model->setFilter({m_search->text(), m_onlyTrouble->isChecked()});
    refresh();
}

void ProjectPanel::refresh() {
    if (m_onlyTrouble->isChecked())
        m_model->rebuild();
    m_view->viewport()->update();
    m_problems->showProblemsOf(m_view->selectedRows());
    m_summary->setText(summary());
    m_progress->setValue(qRound(m_project.progress() * kProgressSteps));
    m_progress->setVisible(m_project.isCheckingAll());
    m_stop->setVisible(m_project.isCheckingAll());
}

QString ProjectPanel::summary() const {
    if (!m_project.isListed())
        return tr("Reading the folder…");
    if (!m_project.fault().isEmpty())
        return m_project.fault();
    const FindingCounts counts = m_project.countsIn(m_project.folder());
    if (counts.files == 0)
        return tr("This folder has no levels yet. Right-click to make one.");
    const QString found = describeCounts(counts);
    const QString all = tr("%Ln file(s)", nullptr, counts.files) + (found.isEmpty() ? found : ": " + found);
    return m_model->rowCount({}) == 0 ? tr("Nothing was found.") + '\n' + all : all;
}

} // namespace triptych
