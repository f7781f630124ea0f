#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "core/ultrapool/config/config_checks.h"
#include "editor/render/image_file.h"
#include "editor/ultrapool/commands/play_commands.h"
#include "editor/ultrapool/render/table_painter.h"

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

/// The game sets no ending for its files, so any that names no other format will do.
Result<cli::Answer> copyAs(const cli::Request& request, const Format& format) {
    static const QStringList otherEndings{"sok", "xsb",  "slc", "gamion", "scene", "trx", "obj",
                                          "ply", "gltf", "glb", "dae",    "stl",   "png"};
    if (request.has("to") ? request.target() != format.id : otherEndings.contains(request.target()))
        return failure(Tr::tr("This file (%1) cannot be written as %2: that format holds nothing of it.")
                           .arg(format.name, request.target()));
    return writeSource(request.output, request.source).map([&] { return cli::Answer{{{"output", request.output}}}; });
}

Result<cli::Answer> renderCommand(const cli::Request& request) {
    const Result<SharedTable> table = tableWithinLimit(request);
    if (!table)
        return failure(table.error());
    const SharedConfig config = request.has("sprites") ? configBeside({}, request.path) : nullptr;
    if (request.has("sprites") && !config)
        return failure(Tr::tr("--sprites needs a config beside the table."));
    const auto skin = config ? std::make_shared<Skin>(*config, Files(), folderOf(request)) : nullptr;
    return request.size()
        .and_then([&](std::optional<QSize> size) { return renderTable(**table, size, skin); })
        .and_then([&](const QImage& image) {
            return writePng(request.output, image).map([&] {
                return cli::Answer{{{"output", request.output}, {"width", image.width()}, {"height", image.height()}}};
            });
        });
}

} // namespace

cli::GameCommands commands() {
    using cli::Request;
    return {
        {tableFormat(),
         [](const Request& request) -> Result<Problems> {
             return checkTableFile(parseTable(request.source.text), {}, request.path);
         },
         {{"info", {}, [](const Request& request) { return tableWithinLimit(request).map(tableInfo); }},
          {"convert", {"to", "lossy"}, [](const Request& request) { return copyAs(request, tableFormat()); }},
          {"render", {"output", "size", "sprites"}, renderCommand},
          {"simulate", {"ball", "velocity", "seconds", "physics"}, simulateCommand},
          {"analyze", {"games", "seed", "threads", "time-limit", "physics"}, analyzeCommand}}},
        {configFormat(),
         [](const Request& request) -> Result<Problems> {
             return checkConfig(parseConfig(request.source.text), {}, folderOf(request));
         },
         {{"info", {}, configInfo},
          {"convert", {"to", "lossy"}, [](const Request& request) { return copyAs(request, configFormat()); }}}},
    };
}

} // namespace triptych::ultrapool
