#include "editor/colorban/dress/dress_inspector.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace triptych::colorban {

DressInspector::DressInspector(CollectionDocument& document, DressActions& dressActions)
    : Panel(document), m_dressActions(dressActions), m_scope(new QComboBox), m_tree(new QTreeWidget),
      m_change(makeAction(m_tree,
                          {"dress.change", tr("Change…"), "rename", Qt::Key_F2, tr("Override the selected field.")},
                          [this] { m_dressActions.change(currentField(), m_tree->currentItem()->text(0)); })),
      m_reset(makeAction(m_tree,
                         {"dress.reset", tr("Go Back"), "undo", QKeySequence::Delete,
                          tr("Take this file's own value away, so that the inherited one holds.")},
                         [this] { m_dressActions.resetField(currentField()); })) {
    describe(m_scope, "dress.scope", tr("Where changes go"),
             tr("Tile size, colours and names always go in the file's own album, which is made when it is needed."));
    m_scope->addItems({tr("For this map"), tr("For the album")});
    describe(m_tree, "dress.fields", tr("The dress's fields"), tr("Double-click a row to override it."));
    m_tree->setHeaderLabels({tr("Field"), tr("Value"), tr("From")});
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(10);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setIconSize({20, 20});
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    setFocusProxy(m_tree);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 3, 4, 3);
    row->setSpacing(4);
    row->addWidget(m_scope, 1);
    row->addWidget(makeButton(m_change));
    row->addWidget(makeButton(m_reset));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_tree);

    dressActions.acceptDrops(m_tree->viewport(), [this](QPoint point) {
        const QTreeWidgetItem* item = m_tree->itemAt(point);
        const QString field = item ? item->data(0, kFieldRole).toString() : QString();
        return isImageField(field) ? field : QString();
    });
    connect(m_scope, &QComboBox::activated, this,
            [this](int row) { m_dressActions.setScope(row == 0 ? Scope::Map : Scope::Album); });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &DressInspector::enableActions);
    connect(m_tree, &QTreeWidget::itemActivated, m_change, &QAction::trigger, Qt::QueuedConnection);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &DressInspector::outdate, Qt::QueuedConnection);
    enableActions();
}

QString DressInspector::currentField() const {
    return m_tree->currentItem() ? m_tree->currentItem()->data(0, kFieldRole).toString() : QString();
}

void DressInspector::enableActions() {
    const QString field = currentField();
    m_change->setEnabled(!field.isEmpty());
    m_reset->setEnabled(!field.isEmpty() &&
                        isOverridden(document().snapshot(), document().site(), document().look().dress, field));
}

void DressInspector::refresh() {
    m_scope->setEnabled(document().map() != nullptr);
    m_scope->setCurrentIndex(m_dressActions.scope() == Scope::Map ? 0 : 1);
    const Dress& dress = document().look().dress;
    m_tree->headerItem()->setText(0, dress.key);
    int nth = 0;
    // The items are used again, so that the selection and the scrolling stay.
    for (const DressSection& section : sectionsOf(dress, document().level().board, document().map() != nullptr)) {
        QTreeWidgetItem* heading = m_tree->topLevelItem(nth++);
        if (!heading) {
            heading = new QTreeWidgetItem(m_tree, {section.title});
            heading->setFirstColumnSpanned(true);
            heading->setForeground(0, themeColor(Tone::Quiet));
            heading->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            heading->setExpanded(section.open);
        }
        const int count = heading->isExpanded() ? static_cast<int>(section.rows.size()) : 0;
        while (heading->childCount() > count)
            delete heading->takeChild(heading->childCount() - 1);
        for (int row = 0; row < count; ++row)
            fill(row < heading->childCount() ? *heading->child(row) : *new QTreeWidgetItem(heading), section.rows[row]);
    }
    enableActions();
}

void DressInspector::fill(QTreeWidgetItem& item, const DressRow& row) const {
    Look look = document().look();
    look.imageSource.builtInOnly = false;
    const Dress& dress = look.dress;
    DressValue value = dress.fields.value(row.field);
    QString shown = value.text.simplified();
    QIcon mark;
    if (isImageField(row.field)) {
        const Picture picture = row.breed && !row.cell ? dress.picture(*row.breed) : dress.background(row.field);
        const bool lacks = look.imageSource.lacks(picture);
        value = picture.cause;
        value.text = !lacks ? picture.path
                            : tr("%1 cannot be shown. The built-in skin stands in for a piece.").arg(picture.path);
        shown = picture.path.section('/', -1);
        mark = lacks && !look.imageSource.root.isEmpty() ? icon("warning", Tone::Warning) : QIcon();
    } else if (row.field == "chosen" || row.field == "skip") {
        shown = dress.flag(row.field) ? tr("Yes") : tr("No");
    } else if (row.field.endsWith("Color")) {
        QPixmap swatch(16, 16);
        swatch.fill(dressColour(value.text));
        mark = swatch;
    }
    QFont font = m_tree->font();
    font.setBold(isOverridden(document().snapshot(), document().site(), dress, row.field));
    item.setData(0, kFieldRole, row.field);
    item.setIcon(0, row.breed ? breedIcon(look, *row.breed, row.cell) : QIcon());
    item.setIcon(1, mark);
    item.setFont(1, font);
    const QStringList texts{row.label, shown, originLabel(value)};
    const QStringList tips{isImageField(row.field) ? row.label + '\n' + tr("Drop an image here to use it.") : row.label,
                           value.text, texts[2]};
    for (int column = 0; column < texts.size(); ++column) {
        item.setText(column, texts[column]);
        item.setToolTip(column, plainToolTip(tips[column]));
    }
}

} // namespace triptych::colorban
