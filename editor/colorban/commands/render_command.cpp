#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/commands/share_outputs.h"
#include "editor/colorban/commands/skin_option.h"
#include "editor/colorban/export/exporters.h"
#include "editor/colorban/render/map_image.h"
#include "editor/commands/standard_commands.h"

namespace triptych::colorban {
namespace {

Result<MapsToExport> mapsToDraw(const cli::Request& request) {
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    if (open->maps.empty())
        return failure(Tr::tr("There is no map to draw."));
    const Result<ImageSource> imageSource = imageSourceOf(request, open->snapshot);
    if (!imageSource)
        return failure(imageSource.error());
    if (request.has("sheet")) {
        if (request.has("dress") || request.has("size"))
            return failure(Tr::tr("--sheet takes neither --dress nor --size."));
        return MapsToExport{open->snapshot, open->maps, {*imageSource}, std::nullopt, true};
    }
    if (const QString fault = open->snapshot.level(open->maps.front()).boardFault; !fault.isEmpty())
        return failure(fault);
    const Result<Look> look = lookOfMap(open->snapshot, open->maps.front(), *imageSource, request.value("dress"));
    if (!look)
        return failure(look.error());
    return request.size().map(
        [&](std::optional<QSize> size) { return MapsToExport{open->snapshot, open->maps, *look, size}; });
}

} // namespace

cli::Command renderCommand() {
    const cli::Options options{cli::imageSizeOption(),
                               skinOption(),
                               {"dress", "KEY", Tr::tr("Draw the map in this dress.")},
                               {"sheet", {}, Tr::tr("Draw all maps side by side.")}};
    return withMoveAnimation(cli::renderCommand(collectionOptions() + options, mapExporters(), mapsToDraw));
}

} // namespace triptych::colorban
