#include "editor/shell/settings/keys_page.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/shortcuts.h"
#include "editor/shell/settings/key_recorder.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace triptych {
namespace {

enum KeysColumn { ActionColumn, ShortcutColumn };

} // namespace

KeysPage::KeysPage(KeyedActions actions, QWidget* parent)
    : QWidget(parent), m_actions(std::move(actions)), m_filter(new QLineEdit), m_list(new QTreeWidget),
      m_recorder(new KeyRecorder), m_note(quietLabel()) {
    describe(m_filter, "keys.filter", tr("Search"), tr("Lists the actions that have these words or keys."));
    m_filter->setPlaceholderText(tr("Find an action or a key"));
    describe(m_list, "keys.list", tr("Actions"), tr("Choose an action, and press Enter to give it new keys."));
    m_list->setHeaderLabels({tr("Action"), tr("Keys")});
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(ActionColumn, QHeaderView::Stretch);
    m_list->header()->resizeSection(ShortcutColumn, fontMetrics().averageCharWidth() * 26);
    m_note->setObjectName("keys.note");
    fill();

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_filter);
    column->addWidget(m_list, 1);
    column->addLayout(makeControls());
    column->addWidget(m_note);

    connect(m_filter, &QLineEdit::textChanged, this, &KeysPage::refresh);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeysPage::refresh);
    connect(m_list, &QTreeWidget::itemActivated, this, [this] { m_recorder->setFocus(); });
    connect(m_recorder, &QKeySequenceEdit::editingFinished, this, [this] {
        assign(m_recorder->keySequence());
        m_list->setFocus();
    });
    refresh();
}

void KeysPage::fill() {
    QTreeWidgetItem* group = nullptr;
    for (int index = 0; index < std::ssize(m_actions); ++index) {
        const KeyedAction& action = m_actions[index];
        if (!group || group->text(ActionColumn) != action.editor) {
            group = new QTreeWidgetItem(m_list, {action.editor});
            QFont bold = font();
            bold.setBold(true);
            group->setFont(ActionColumn, bold);
            group->setExpanded(true);
        }
        (new QTreeWidgetItem(group, {action.name}))->setData(ActionColumn, Qt::UserRole, index);
    }
}

QLayout* KeysPage::makeControls() {
    auto* row = new QHBoxLayout;
    describe(m_recorder, "keys.recorder", tr("New keys"), tr("Press the keys that the action is to have."));
    row->addWidget(m_recorder, 1);
    const auto addButton = [&](const QString& id, const QString& text, const QString& help, std::function<void()> run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        describe(button, id, text, help);
        connect(button, &QPushButton::clicked, this, std::move(run));
        row->addWidget(button);
        return button;
    };
    m_needAction = {
        m_recorder,
        addButton("keys.clear", tr("No Keys"), tr("Leave this action with no keys."), [this] { assign({}); }),
        addButton("keys.standard", tr("Standard"), tr("Give this action its standard keys."),
                  [this] { assign(current()->standardKeys); })};
    addButton("keys.resetAll", tr("Reset All"), tr("Give every action its standard keys."), [this] {
        forgetChosenKeys();
        refresh();
    });
    return row;
}

const KeyedAction* KeysPage::current() const {
    const QTreeWidgetItem* row = m_list->currentItem();
    return row && row->parent() ? &m_actions[row->data(ActionColumn, Qt::UserRole).toInt()] : nullptr;
}

void KeysPage::assign(const QKeySequence& keys) {
    const Result<QStringList> losers = assignKeys(m_actions, *current(), keys);
    refresh();
    if (!losers)
        m_note->setText(losers.error());
    else if (!losers->isEmpty())
        m_note->setText(tr("%1 was taken from: %2.").arg(keys.toString(QKeySequence::NativeText), losers->join(", ")));
}

void KeysPage::refresh() {
    const QString words = m_filter->text().trimmed();
    for (int top = 0; top < m_list->topLevelItemCount(); ++top) {
        QTreeWidgetItem* group = m_list->topLevelItem(top);
        bool any = false;
        for (int child = 0; child < group->childCount(); ++child) {
            QTreeWidgetItem* row = group->child(child);
            const KeyedAction& action = m_actions[row->data(ActionColumn, Qt::UserRole).toInt()];
            const QString keys = action.keys().toString(QKeySequence::NativeText);
            QFont changed = font();
            changed.setBold(action.keys() != action.standardKeys);
            row->setFont(ActionColumn, changed);
            row->setText(ShortcutColumn, keys);
            const bool wanted = QString(action.name + ' ' + keys).contains(words, Qt::CaseInsensitive);
            row->setHidden(!wanted && row != m_list->currentItem());
            any = any || !row->isHidden();
        }
        group->setHidden(!any);
    }
    const KeyedAction* action = current();
    for (QWidget* control : std::as_const(m_needAction))
        control->setEnabled(action != nullptr);
    m_recorder->setKeySequence(action ? action->keys() : QKeySequence());
    m_note->setText(tr("Choose an action, and press Enter to give it new keys."));
}

} // namespace triptych
