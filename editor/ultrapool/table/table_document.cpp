#include "editor/ultrapool/table/table_document.h"

#include "core/ultrapool/config/config_checks.h"

namespace triptych::ultrapool {

TableDocument::TableDocument(DocumentSetup setup, SharedTable table)
    : Document(std::move(setup)), m_table(std::move(table)), m_shown(m_table->layout) {
    readConfig();
}

bool TableDocument::isListedInConfig() const {
    return m_config && std::ranges::any_of(m_config->tables(), [this](const Word& listed) {
               return listed.text.compare(name(), Qt::CaseInsensitive) == 0;
           });
}

void TableDocument::preview(const Cells* cells) {
    announce(show(cells ? std::make_shared<TableLayout>(*cells) : m_table->layout));
}

Change TableDocument::show(SharedTableLayout layout) {
    const bool resized = layout->size() != m_shown->size();
    QRegion changed;
    if (!resized) {
        for (const QRect area : areasToRepaint(*m_shown, *layout))
            changed += area;
        if (changed.isEmpty())
            return {};
    }
    m_shown = std::move(layout);
    return {Change::Shown, changed};
}

Change TableDocument::reparse(const Text& text, const UndoStep& /*step*/) {
    SharedTable table = parseTable(text);
    Change change = show(table->layout);
    m_table = std::move(table);
    return change;
}

Document::Checker TableDocument::checker() const {
    return [table = m_table, files = files(), path = path()](const std::stop_token&) {
        return checkTableFile(table, files, path);
    };
}

QStringList TableDocument::dependencies() const {
    return QStringList{configPathBeside(path())} << (m_skin ? m_skin->paths() : QStringList());
}

Change TableDocument::rereadOtherFiles() {
    readConfig();
    return {};
}

void TableDocument::readConfig() {
    m_config = configBeside(files(), path());
    m_skin = m_config ? std::make_shared<Skin>(*m_config, files(), folder()) : nullptr;
}

} // namespace triptych::ultrapool
