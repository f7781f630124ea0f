#include "editor/colorban/commands/commands.h"

#include "core/colorban/checks/checks.h"
#include "core/colorban/convert/convert.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/commands/conversion.h"

namespace triptych::colorban {
namespace {

Result<Problems> runCheck(const cli::Request& request) {
    return openLeniently(request).map([&](const OpenCollection& open) {
        const auto lineSpan = [&](qint64 line) { return request.source.text.lineSpan(std::max<qint64>(line, 1) - 1); };
        if (open.slcFault)
            return Problems{error("slc-syntax", open.slcFault->message, lineSpan(open.slcFault->line))};
        Problems problems = check(open.snapshot);
        if (request.has("map"))
            std::erase_if(problems, [&](const Problem& problem) {
                return problem.place.item >= 0 && problem.place.item != open.maps.front();
            });
        for (Problem& problem : problems) {
            const size_t level = problem.place.item;
            if (open.slc)
                problem.span = level < open.slc->levels.size() ? lineSpan(open.slc->levels[level].line) : Span();
        }
        return problems;
    });
}

Result<cli::Answer> runConvert(const cli::Request& request) {
    const std::optional<ExportFormat> format = exportFormatNamed(request.target());
    if (!format)
        return failure(
            Tr::tr("A collection cannot become “%1”. Give --to gamion, sok, xsb or slc.").arg(request.target()));
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    if (const Collection& collection = open->snapshot.collection();
        collection.size() == 0 && !collection.envelope()->exists())
        return failure(Tr::tr("%1 holds no map.").arg(request.path));
    const Result<Exported> exported = exportMaps(open->snapshot, open->maps, *format);
    if (!exported)
        return cli::Answer{{{"error", exported.error()}}, exported.error() + '\n', false};
    return cli::finishConversion(request, exported->losses,
                                 [&] { return writeBytes(request.output, exported->bytes); });
}

} // namespace

cli::GameCommands commands() {
    const QStringList choices{"game", "root", "map"};
    return {{gamionFormat(),
             runCheck,
             {{"info", choices, runInfo},
              {"replay", choices + QStringList{"moves"}, runReplay},
              {"solve", choices + QStringList{"time-limit", "memory", "threads", "optimal", "write"}, runSolve},
              {"render", choices + QStringList{"output", "dress", "size", "sheet"}, runRender},
              {"convert", choices + QStringList{"to", "lossy"}, runConvert}}}};
}

} // namespace triptych::colorban
