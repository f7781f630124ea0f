#pragma once

#include "editor/shell/window/editor.h"
#include "editor/ultrapool/config/config_document.h"

namespace triptych::ultrapool {

class SkinSheet;
class TableList;

class ConfigEditor : public Editor {
    Q_OBJECT

public:
    ConfigEditor(ConfigDocument& document, Host& host);

    void arrangePanels() override;
    std::vector<Destination> destinations() override;

protected:
    void reveal(const Problem& problem) override { followSource(problem.span.begin); }
    void followSource(qsizetype offset) override;

private:
    void makeMissingFiles();

    ConfigDocument& m_document;
    SkinSheet* m_sheet;
    TableList* m_tables;
    QDockWidget* m_tablesDock;
};

} // namespace triptych::ultrapool
