#include "editor/ultrapool/config/table_list.h"

#include "core/ultrapool/config/config_edits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/ultrapool/render/table_painter.h"

#include <QLabel>
#include <QListWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace triptych::ultrapool {
namespace {

constexpr QSize kListPicture(96, 60);

} // namespace

QImage tableThumbnail(const QString& /*path*/, const Text& text, QSize size) {
    return renderTable(*parseTable(text), size).value_or(QImage());
}

TableList::TableList(ConfigDocument& document, Host& host)
    : m_document(document), m_host(host), m_list(new QListWidget),
      m_none(quietLabel(tr("No table is listed yet. Add one with +, or with “Add to the Config” in its own tab."))) {
    m_none->setMargin(8);
    describe(m_list, "tables", tr("Tables"), tr("The tables that the game offers. Double-click one to open it."));
    m_list->setIconSize(kListPicture);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    makeAction(this, {"config.addTables", tr("Add &Tables…"), "add"}, [this] { add(); });
    m_needTable = {
        makeAction(
            this,
            {"config.removeTable", tr("Take off the List"), "remove", QKeySequence::Delete,
             tr("The file itself stays.")},
            [this] { m_document.apply(tr("Remove Table"), removeTable(m_document.config(), m_list->currentRow())); }),
        makeAction(this, {"config.tableUp", tr("Move Up"), "up", Qt::ALT | Qt::Key_Up}, [this] { moveBy(-1); }),
        makeAction(this, {"config.tableDown", tr("Move Down"), "down", Qt::ALT | Qt::Key_Down}, [this] { moveBy(1); }),
        makeAction(this, {"config.openTable", tr("Open the Table"), "open"}, [this] { openCurrent(); })};
    QToolBar* bar = makeToolBar(tr("Tables"), this);
    bar->addActions(actions());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_none);
    column->addWidget(m_list);

    document.onChange(Change::Text | Change::OtherFiles, this, &TableList::refresh);
    connect(m_list, &QListWidget::itemActivated, this, &TableList::openCurrent);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        enableActions();
        if (row >= 0)
            emit tableChosen(m_document.config().tables()[row].span);
    });
    refresh();
}

void TableList::refresh() {
    const QSignalBlocker quiet(m_list);
    const int current = m_list->currentRow();
    m_list->clear();
    QStringList paths;
    for (const Word& table : m_document.config().tables()) {
        auto* item = new QListWidgetItem(table.text, m_list);
        item->setSizeHint({0, kListPicture.height() + 8});
        if (paths.size() < limits::kFilesFollowed && paths.emplace_back(m_document.pathOf(table)).isEmpty()) {
            item->setText(tr("%1: missing").arg(table.text));
            item->setForeground(themeColor(Tone::Error));
        }
    }
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    m_none->setVisible(m_list->count() == 0);
    enableActions();
    drawThumbnails(paths);
}

void TableList::drawThumbnails(const QStringList& paths) {
    using Picture = std::pair<int, QImage>;
    m_thumbnails.startReporting<Picture>(
        [paths, files = m_document.files(), size = kListPicture * devicePixelRatio()](const std::stop_token& stop,
                                                                                      const auto& report) {
            for (int row = 0; row < paths.size() && !stop.stop_requested(); ++row) {
                if (const Result<Text> text = paths[row].isEmpty() ? Text() : files.read(paths[row]))
                    report({row, tableThumbnail(paths[row], *text, size)});
            }
        },
        [this](const Picture& picture) { m_list->item(picture.first)->setIcon(QPixmap::fromImage(picture.second)); });
}

void TableList::enableActions() {
    for (QAction* action : std::as_const(m_needTable))
        action->setEnabled(m_list->currentRow() >= 0);
}

void TableList::selectAt(qsizetype offset) {
    const std::vector<Word> tables = m_document.config().tables();
    const auto table = std::ranges::find_if(tables, [&](const Word& word) { return word.span.contains(offset); });
    if (table != tables.end())
        m_list->setCurrentRow(static_cast<int>(table - tables.begin()));
}

void TableList::add() {
    if (!m_host.ensureHasFolder(m_document))
        return;
    const Format format = tableFormat();
    succeeded(this, m_document.listTables(askFilesToOpen(
                        this, tr("Add Tables"), m_document.folder(),
                        {fileFilter(format.name, format.patterns), fileFilter(tr("All files"), {"*"})})));
}

void TableList::moveBy(int places) {
    const int from = m_list->currentRow();
    if (from + places < 0 || from + places >= m_list->count())
        return;
    m_document.apply(tr("Move Table"), swapTables(m_document.config(), from, from + places));
    m_list->setCurrentRow(from + places);
}

void TableList::openCurrent() {
    const Word table = m_document.config().tables()[m_list->currentRow()];
    if (const QString path = m_document.pathOf(table); !path.isEmpty())
        m_host.openFile(path);
    else
        showError(this, tr("There is no file “%1” beside the config.").arg(table.text));
}

} // namespace triptych::ultrapool
