#include "core/text/tr.h"
#include "core/ultrapool/config/config_checks.h"
#include "editor/commands/standard_commands.h"
#include "editor/ultrapool/commands/play_commands.h"
#include "editor/ultrapool/commands/table_request.h"
#include "editor/ultrapool/export/exporters.h"

#include <QFileInfo>
#include <QJsonArray>

namespace triptych::ultrapool {
namespace {

QString folderOf(const cli::Request& request) {
    return QFileInfo(request.path).absolutePath();
}

cli::Answer tableInfo(const SharedTable& table) {
    const QSize size = table->drawnSize;
    QString text = Tr::tr("UltraPool table: %1 rows, %2 columns, %3 pixels to a cell")
                       .arg(size.height())
                       .arg(size.width())
                       .arg(table->resolution()) +
                   '\n';
    QJsonArray objects;
    for (const Block& block : table->layout->blocks()) {
        const QRect cells = block.cells;
        objects.append(QJsonObject{{"kind", keyOf(block.kind)},
                                   {"x", cells.x()},
                                   {"y", cells.y()},
                                   {"width", cells.width()},
                                   {"height", cells.height()}});
        text += Tr::tr("  %1 at %2, %3, of %4 × %5 cells")
                    .arg(nameOf(block.kind))
                    .arg(cells.x())
                    .arg(cells.y())
                    .arg(cells.width())
                    .arg(cells.height()) +
                '\n';
    }
    QJsonArray balls;
    for (const Ball& ball : table->layout->balls()) {
        balls.append(QJsonObject{{"player", ball.player}, {"x", ball.cell.x()}, {"y", ball.cell.y()}});
        text +=
            Tr::tr("  %1 at %2, %3").arg(nameOf(ballCode(ball.player))).arg(ball.cell.x()).arg(ball.cell.y()) + '\n';
    }
    return cli::Answer{{{"format", tableFormat().id},
                        {"rows", size.height()},
                        {"columns", size.width()},
                        {"resolution", table->resolution()},
                        {"objects", objects},
                        {"balls", balls}},
                       text};
}

Result<cli::Answer> configInfo(const cli::Request& request) {
    const SharedConfig config = parseConfig(request.source.text);
    const auto namesOf = [](const std::vector<Word>& words) {
        QStringList names;
        std::ranges::transform(words, std::back_inserter(names), &Word::text);
        return names;
    };
    QString text = Tr::tr("UltraPool config for %n player(s)", nullptr, config->playerCount()) + '\n';
    QJsonArray entries;
    for (const Entry& entry : config->entries) {
        entries.append(
            QJsonObject{{"keyword", entry.keyword.text}, {"files", QJsonArray::fromStringList(namesOf(entry.files))}});
        text += "  " + entry.keyword.text + ": " + namesOf(entry.files).join(' ') + '\n';
    }
    return cli::Answer{{{"format", configFormat().id},
                        {"players", config->playerCount()},
                        {"entries", entries},
                        {"tables", QJsonArray::fromStringList(namesOf(config->tables()))}},
                       text};
}

Result<TableToExport> tableToConvert(const cli::Request& request) {
    return TableToExport{request.levelFile(), parseTable(request.source.text)};
}

Result<TableToExport> tableToDraw(const cli::Request& request) {
    const Result<SharedTable> table = tableWithinLimit(request);
    if (!table)
        return failure(table.error());
    const SharedConfig config = request.has("sprites") ? configBeside({}, request.path) : nullptr;
    if (request.has("sprites") && !config)
        return failure(Tr::tr("--sprites needs a config beside the table."));
    const auto skin = config ? std::make_shared<Skin>(*config, Files(), folderOf(request)) : nullptr;
    return request.size().map(
        [&](std::optional<QSize> size) { return TableToExport{request.levelFile(), *table, skin, size}; });
}

cli::FormatCommands tableCommands() {
    const cli::Option sprites{"sprites", {}, Tr::tr("Draw the table with the images of the config beside it.")};
    return {
        tableFormat(),
        {[](const cli::Request& request) -> Result<Problems> {
            return checkTableFile(parseTable(request.source.text), {}, request.path);
        }},
        {
            cli::infoCommand({}, [](const cli::Request& request) { return tableWithinLimit(request).map(tableInfo); }),
            cli::convertCommand({}, tableExporters(), tableToConvert),
            withShotAnimation(cli::renderCommand({cli::imageSizeOption(), sprites}, tableExporters(), tableToDraw),
                              tableToDraw),
            simulateCommand(),
            analyzeCommand(),
            balanceCommand(),
        }};
}

cli::FormatCommands configCommands() {
    return {configFormat(),
            {[](const cli::Request& request) -> Result<Problems> {
                return checkConfig(parseConfig(request.source.text), {}, folderOf(request));
            }},
            {cli::infoCommand({}, configInfo), cli::convertCommand(configExporters())}};
}

} // namespace

cli::GameCommands commands() {
    return {tableCommands(), configCommands()};
}

} // namespace triptych::ultrapool
