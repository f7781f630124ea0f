#include "editor/shell/panels/command_palette.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace triptych {
namespace {

constexpr size_t kMostMatches = 200;
constexpr int kLastRank = 4;

/// Lower is better; none if a word of the query is missing.
std::optional<int> rankOf(const Destination& destination, const QString& query) {
    const QString all = destination.name + ' ' + destination.detail;
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        if (!all.contains(word, Qt::CaseInsensitive))
            return std::nullopt;
    }
    if (destination.name.compare(query, Qt::CaseInsensitive) == 0)
        return 0;
    if (destination.name.startsWith(query, Qt::CaseInsensitive))
        return 1;
    return destination.name.contains(query, Qt::CaseInsensitive) ? 2 : 3;
}

} // namespace

CommandPalette::CommandPalette(std::vector<Destination> destinations, QWidget* parent)
    : QDialog(parent, Qt::Popup), m_destinations(std::move(destinations)), m_field(new QLineEdit),
      m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    describe(m_field, "palette.search", tr("Search"), tr("Words may come in any order."));
    m_field->setPlaceholderText(tr("Type the name of an action or a level"));
    m_field->setTextMargins(4, 4, 4, 4);
    m_field->installEventFilter(this);
    describe(m_list, "palette.matches", tr("Matches"), tr("Enter takes the marked one."));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->resizeSection(0, 290);
    m_list->header()->resizeSection(1, 140);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    (new QVBoxLayout(this))->addWidget(frame);
    layout()->setContentsMargins({});
    auto* column = new QVBoxLayout(frame);
    column->addWidget(m_field);
    column->addWidget(m_list);
    resize(600, 380);
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 48)));
    m_field->setFocus();

    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_field, &QLineEdit::returnPressed, this, &CommandPalette::goToCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::goToCurrent);
    search();
}

void CommandPalette::search() {
    std::vector<std::pair<int, int>> matches;
    const QString query = m_field->text().trimmed();
    for (int index = 0; index < std::ssize(m_destinations); ++index) {
        if (const std::optional<int> rank = rankOf(m_destinations[index], query))
            matches.emplace_back(m_destinations[index].go ? *rank : kLastRank, index);
    }
    std::ranges::sort(matches);
    matches.resize(std::min(matches.size(), kMostMatches));

    m_list->clear();
    for (const auto& [rank, index] : matches) {
        const Destination& destination = m_destinations[index];
        auto* row = new QTreeWidgetItem(m_list, {destination.name, destination.detail, destination.keys});
        row->setIcon(0, destination.icon);
        row->setData(0, Qt::UserRole, index);
        row->setForeground(1, themeColor(Tone::Quiet));
        row->setDisabled(!destination.go);
        row->setSizeHint(0, {0, fontMetrics().height() + 8});
    }
    if (matches.empty())
        (new QTreeWidgetItem(m_list, {tr("Nothing matches.")}))->setDisabled(true);
    if (!m_list->topLevelItem(0)->isDisabled())
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::goToCurrent() {
    if (const QTreeWidgetItem* row = m_list->currentItem(); row && !row->isDisabled()) {
        // Once the popup is gone and the focus is back where it was.
        QTimer::singleShot(0, parentWidget(), m_destinations[row->data(0, Qt::UserRole).toInt()].go);
        close();
    }
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            return QCoreApplication::sendEvent(m_list, event);
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace triptych
