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
    /// The config beside the table, and its images. Both are null if there is none.
    const SharedConfig& config() const { return m_config; }
    const std::shared_ptr<const Skin>& skin() const { return m_skin; }
    int playerLimit() const { return m_config ? m_config->playerCount() : kMostPlayers; }
    bool isListedInConfig() const;

    /// What the views show: a drag's copy while there is one, else the table.
    const SharedLayout& shown() const { return m_shown; }
    void preview(const Cells* cells);

signals:
    /// With the cells that look different; none if the size has changed.
    void shownChanged(const QRegion& cells);

protected:
    void reparse(const Edits& edits) override;
    Checker checker() const override;
    QStringList dependencies() const override;
    void rereadSurroundings() override;

private:
    void show(SharedLayout layout);
    void readConfig();

    SharedTable m_table;
    SharedLayout m_shown;
    SharedConfig m_config;
    std::shared_ptr<const Skin> m_skin;
};

} // namespace triptych::ultrapool
