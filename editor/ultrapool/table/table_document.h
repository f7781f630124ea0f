#pragma once

#include "core/ultrapool/table/table.h"
#include "editor/shell/document/document.h"
#include "editor/ultrapool/render/skin.h"

#include <QRegion>

namespace triptych::ultrapool {

class TableDocument : public Document {
    Q_OBJECT

public:
    static SharedTable parse(const Text& text) { return parseTable(text); }
    TableDocument(DocumentSetup setup, SharedTable table);

    const SharedTable& table() const { return m_table; }
    /// Returns the config beside the table, or null if there is none.
    const SharedConfig& config() const { return m_config; }
    /// Returns the config's images, or null if there is no config.
    const std::shared_ptr<const Skin>& skin() const { return m_skin; }
    /// Returns the highest player that the game would let play.
    int playerLimit() const { return m_config ? m_config->playerCount() : kMostPlayers; }
    bool isListedInConfig() const;

    /// Returns what the views show: a drag's copy while there is one, and else the table.
    const SharedTableLayout& shown() const { return m_shown; }
    /// Shows these cells in place of the table, or the table again if they are null.
    void preview(const Cells* cells);

protected:
    Change reparse(const Text& text, const UndoStep& step) override;
    Checker checker() const override;
    QStringList dependencies() const override;
    Change rereadOtherFiles() override;

private:
    Change show(SharedTableLayout layout);
    void readConfig();

    SharedTable m_table;
    SharedTableLayout m_shown;
    SharedConfig m_config;
    std::shared_ptr<const Skin> m_skin;
};

} // namespace triptych::ultrapool
