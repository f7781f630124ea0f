#include "editor/shell/window/game.h"
#include "core/text/tr.h"
#include "core/ultrapool/config/config_edits.h"
#include "core/ultrapool/table/table_edits.h"
#include "editor/ultrapool/config/config_editor.h"
#include "editor/ultrapool/config/table_list.h"
#include "editor/ultrapool/export/exporters.h"
#include "editor/ultrapool/project/project_kinds.h"
#include "editor/ultrapool/table_editor.h"

namespace triptych::ultrapool {

Game game() {
    return {
        .name = "UltraPool",
        .kinds = {documentKind<TableDocument, TableEditor>(tableFormat(), "table", tableThumbnail, {},
                                                           tableProjectKind),
                  documentKind<ConfigDocument, ConfigEditor>(configFormat(), "config", nullptr, configExporters(),
                                                             configProjectKind)},
        .starters = {{"table", Tr::tr("New Table"), "table",
                      [](Host& host) { host.openUntitled(tableFormat().id, "table.map", starterTable()); },
                      Tr::tr("Draw a pool table, make it fair with one click, and play the computer.")},
                     {"config", Tr::tr("New Config"), "config",
                      [](Host& host) { host.openUntitled(configFormat().id, kConfigName, starterConfig()); }}},
        .samples = {{Tr::tr("Crossfire"), ":/samples/ultrapool/crossfire.map"},
                    {Tr::tr("Event Horizon"), ":/samples/ultrapool/event-horizon.map"},
                    {Tr::tr("Heavyweights"), ":/samples/ultrapool/heavyweights.map"}},
        .manualPage = "ultrapool",
    };
}

} // namespace triptych::ultrapool
