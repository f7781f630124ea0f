#include "editor/colorban/maps/query_bar.h"

#include "core/colorban/authoring/map_order.h"
#include "editor/colorban/maps/query_form.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych::colorban {

QueryBar::QueryBar(Editor& editor, CollectionDocument& document, MapModel& model, const QList<QAction*>& buttons)
    : m_editor(editor), m_document(document), m_model(model), m_search(new QLineEdit), m_strip(new QWidget),
      m_summary(quietLabel()),
      m_applyOrder(makeAction(&editor,
                              {"maps.applyOrder",
                               tr("Apply the List's &Order to the File"),
                               "check",
                               {},
                               tr("Put what is listed into this order in the file. The rest stays in place.")},
                              [this] { applyOrder(); })) {
    describe(m_search, "maps.search", document.say(tr("Search the maps"), tr("Search the levels")),
             document.say(tr("By title, key, author or number."), tr("By title, author or number.")));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    QAction* find = makeAction(
        &editor, {"maps.find", document.say(tr("&Find a Map"), tr("&Find a Level")), "search", QKeySequence::Find},
        [this] {
            m_editor.bringUp(m_search);
            m_search->selectAll();
        });
    QAction* sort = makeAction(&editor,
                               {"maps.sort",
                                tr("&Sort and Filter…"),
                                "tune",
                                {},
                                tr("By title, author, size, boxes, or the stored solutions.")},
                               [this] {
                                   m_editor.bringUp(m_search);
                                   form().popUpBeside(*this);
                               });
    m_menuActions = {find, sort, m_applyOrder};
    m_applyOrder->setIconText(tr("Apply to File"));

    QToolBar* bar = makeToolBar(m_search->accessibleName(), this);
    bar->setIconSize({16, 16});
    bar->addWidget(m_search);
    bar->addActions(QList{sort} + buttons);

    m_summary->setObjectName("maps.summary");
    m_summary->setWordWrap(false);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* apply = makeButton(m_applyOrder);
    apply->setToolButtonStyle(Qt::ToolButtonTextOnly);
    connect(m_applyOrder, &QAction::enabledChanged, apply, &QWidget::setVisible);
    auto* reset = new QToolButton;
    reset->setAutoRaise(true);
    reset->setDefaultAction(
        makeAction(this, {"maps.showAll", tr("List All, as in the File"), "close"}, [this] { clear(); }));
    auto* row = new QHBoxLayout(m_strip);
    row->setContentsMargins(6, 2, 2, 2);
    row->setSpacing(2);
    row->addWidget(m_summary, 1);
    row->addWidget(apply);
    row->addWidget(reset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_strip);

    connect(m_search, &QLineEdit::textChanged, this, &QueryBar::applyQuery);
    connect(m_search, &QLineEdit::returnPressed, this, &QueryBar::entered);
    connect(&model, &MapModel::listed, this, &QueryBar::refresh);
    refresh();
}

QueryForm& QueryBar::form() {
    if (!m_form) {
        m_form = new QueryForm(m_document.say(tr("Interactions"), tr("Pushes")), this);
        connect(m_form, &QueryForm::changed, this, &QueryBar::applyQuery);
    }
    return *m_form;
}

void QueryBar::clear() {
    m_search->clear();
    if (m_form)
        m_form->clear();
}

void QueryBar::applyQuery() {
    LevelQuery query = m_form ? m_form->query() : LevelQuery();
    query.words = m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
    m_model.setQuery(query);
}

void QueryBar::applyOrder() {
    m_document.finishInput();
    const std::vector<int> order = orderOfList(m_model.maps(), m_document.collection().size());
    const auto reorder = [&](const CollectionSnapshot& snapshot) { return reorderMaps(snapshot, order); };
    if (succeeded(&m_editor, m_document.rearrange(tr("Apply the Order"), reorder)))
        clear();
}

void QueryBar::refresh() {
    // An order that goes by figures which are still being worked out would not be the one that the user asked for.
    m_applyOrder->setEnabled(!m_model.isInFileOrder() && m_model.survey().isCurrent());
    m_strip->setVisible(m_form && m_form->query() != LevelQuery());
    if (!m_form)
        return;
    QStringList parts;
    if (const int all = m_document.collection().size(); std::ssize(m_model.maps()) < all)
        parts << tr("%1 of %2").arg(m_model.maps().size()).arg(all);
    if (const LevelQuery& query = m_form->query(); query.sortKey != SortKey::FileOrder || query.descending)
        parts << m_form->sortName() + (query.descending ? " ↓" : " ↑");
    m_summary->setText(parts.isEmpty() ? tr("All match") : parts.join(" · "));
}

} // namespace triptych::colorban
