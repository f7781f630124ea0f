#include "editor/ultrapool/config/config_editor.h"

#include "core/ultrapool/config/config_edits.h"
#include "core/ultrapool/table/symbols.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/ultrapool/config/skin_sheet.h"
#include "editor/ultrapool/config/standard_files.h"
#include "editor/ultrapool/config/table_list.h"
#include "editor/ultrapool/play/table_set.h"

#include <QMenu>
#include <QToolBar>

namespace triptych::ultrapool {
namespace {

Syntax configSyntax() {
    return {{QRegularExpression(R"(\S+\.(bmp|BMP)\b)"), Tone::Number},
            {QRegularExpression(R"((?<!\S)[^\s.]+(?!\S))"), Tone::Keyword}};
}

} // namespace

ConfigEditor::ConfigEditor(ConfigDocument& document, Host& host)
    : Editor(document, host, configSyntax()), m_document(document), m_sheet(new SkinSheet(document, host)),
      m_tables(new TableList(document, host)),
      m_tablesDock(addPanel("tables", tr("Tables"), m_tables, Qt::LeftDockWidgetArea)) {
    setCentralWidget(m_sheet);
    setHint(tr("Click an image or a sound to replace it. Magenta is transparent in the game."));

    QAction* addPlayer = makeAction(this, {"config.addPlayer", tr("Add &Player"), "add"}, [this] {
        m_document.apply(tr("Add Player"), addEntry(m_document.config(), kPlayerKeyword));
    });
    QAction* make = makeAction(this,
                               {"config.makeMissing",
                                tr("&Make the Missing Files"),
                                "image",
                                {},
                                tr("Write the editor's own pictures and sounds beside the config.")},
                               [this] { makeMissingFiles(); });
    toolBar()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar()->addActions({addPlayer, make});
    menu({"config", tr("&Config")})->addActions(QList{addPlayer, make, makeSeparator(this)} << m_tables->actions());

    addTableSet(*this, [this] { return &m_document.config(); });

    const auto enable = [this, addPlayer] { addPlayer->setEnabled(m_document.config().playerCount() < kMostPlayers); };
    enable();
    document.onChange(Change::Text, this, enable);
    connect(m_sheet, &SkinSheet::fileChosen, this, &Editor::showInSource);
    connect(m_tables, &TableList::tableChosen, this, &Editor::showInSource);
}

void ConfigEditor::makeMissingFiles() {
    if (!host().ensureHasFolder(m_document))
        return;
    if (const Result<int> written = writeMissingFiles(m_document); succeeded(this, written))
        host().tell(tr("Wrote %n file(s) beside the config.", nullptr, *written));
}

void ConfigEditor::arrangePanels() {
    Editor::arrangePanels();
    resizeDocks({m_tablesDock}, {280}, Qt::Horizontal);
}

std::vector<Destination> ConfigEditor::destinations() {
    std::vector<Destination> found;
    for (const Word& table : m_document.config().tables()) {
        found.push_back({table.text, tr("Table"), {}, icon("table"), [this, table] {
                             if (const QString path = m_document.pathOf(table); !path.isEmpty())
                                 host().openFile(path);
                         }});
    }
    return found;
}

void ConfigEditor::followSource(qsizetype offset) {
    const std::vector<Entry>& entries = m_document.config().entries;
    m_sheet->scrollToEntry(
        static_cast<int>(std::ranges::lower_bound(entries, offset, {}, &Entry::end) - entries.begin()));
    m_tables->selectAt(offset);
}

} // namespace triptych::ultrapool
