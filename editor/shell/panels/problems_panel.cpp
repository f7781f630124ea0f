#include "editor/shell/panels/problems_panel.h"

#include "editor/shell/document/encoding_command.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/panels/problems_model.h"

#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTreeView>
#include <QVBoxLayout>

namespace triptych {

QString wordsForNoProblems(const Document& document) {
    if (!document.problemsAreCurrent())
        return ProblemsPanel::tr("Checking…");
    return document.isBeingJudged() ? ProblemsPanel::tr("Nothing so far. The judge is still at work.")
                                    : ProblemsPanel::tr("No problems found.");
}

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new ProblemsModel(this)), m_list(new QTreeView),
      m_allClear(quietLabel(tr("Checking…"))), m_offers(new Banner) {
    describe(m_list, "problems", tr("Problems"), tr("Choose a problem to see its place, and its fixes."));
    m_list->setModel(m_model);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setHeaderHidden(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = m_list->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(24);
    header->setSectionResizeMode(ProblemsModel::MessageColumn, QHeaderView::Stretch);
    header->resizeSection(ProblemsModel::FixColumn, 24);
    m_list->hide();
    m_allClear->setAlignment(Qt::AlignCenter);
    m_allClear->setAutoFillBackground(true);
    m_allClear->setBackgroundRole(QPalette::Base);
    m_offers->setObjectName("fixes");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addWidget(m_allClear, 1);
    column->addWidget(m_offers);
    setFocusProxy(m_list);

    connect(&document, &Document::problemsChanged, this, &ProblemsPanel::refresh);
    connect(&document, &Document::judgingChanged, this,
            [this] { m_allClear->setText(wordsForNoProblems(m_document)); });
    document.onChange(Change::Text, m_offers, &QWidget::hide);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_list->selectionModel()->hasSelection())
            choose(m_list->currentIndex().row());
    });
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_list, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showMenu);
}

void ProblemsPanel::refresh() {
    m_model->setProblems(m_document.problems(), m_document.text());
    const QString lastLine = tr("line %1").arg(m_document.text().lineOf(m_document.text().size()) + 1);
    m_list->header()->resizeSection(ProblemsModel::LineColumn, fontMetrics().horizontalAdvance(lastLine + "00"));
    const bool none = m_document.problems().empty();
    m_allClear->setText(wordsForNoProblems(m_document));
    m_allClear->setVisible(none);
    m_list->setVisible(!none);
    m_offers->hide();
}

void ProblemsPanel::step(int by) {
    const int count = m_model->rowCount();
    if (count == 0)
        return;
    const int current = m_list->selectionModel()->hasSelection() ? m_list->currentIndex().row() : std::min(0, -by);
    const int row = (current + by + count) % count;
    m_list->setCurrentIndex(m_model->index(row, 0));
    choose(row);
}

void ProblemsPanel::choose(int row) {
    if (const Problem* problem = m_model->at(row); problem && m_document.problemsAreCurrent()) {
        emit chosen(Problem(*problem));
        showOffers();
    }
}

std::vector<Banner::Choice> ProblemsPanel::offersAt(int row) {
    const Problem* problem = m_model->at(row);
    if (!problem || !m_document.problemsAreCurrent())
        return {};
    std::vector<Banner::Choice> offers;
    if (problem->code == kNotUtf8Code)
        offers.push_back({tr("Reopen with Encoding…"), [this] { emit reopenRequested(); }});
    if (problem->code == kUnreadableEncodingCode) {
        const QString label = tr("Use Plain UTF-8");
        offers.push_back({label, [this, label] {
                              m_document.undoStack().push(new EncodingCommand(m_document, label, Encoding()));
                          }});
    }
    for (const Fix& fix : problem->fixes) {
        offers.push_back({withoutMnemonics(fix.label), [this, fix, checked = m_document.text()] {
                              if (checked == m_document.text())
                                  m_document.apply(fix.label, fix.edits());
                          }});
    }
    return offers;
}

void ProblemsPanel::showOffers() {
    const std::vector<Banner::Choice> offers = offersAt(m_list->currentIndex().row());
    const QModelIndex message = m_list->currentIndex().siblingAtColumn(ProblemsModel::MessageColumn);
    const bool cutOff = m_list->sizeHintForIndex(message).width() > m_list->columnWidth(message.column());
    if (offers.empty() && !cutOff)
        m_offers->hide();
    else
        m_offers->present(cutOff ? message.data().toString() : tr("Fix it:"), offers);
}

void ProblemsPanel::showMenu(QPoint at) {
    QMenu menu;
    for (const Banner::Choice& offer : offersAt(m_list->currentIndex().row()))
        menu.addAction(offer.label, offer.run);
    if (!menu.isEmpty())
        menu.exec(m_list->viewport()->mapToGlobal(at));
}

} // namespace triptych
