#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/render/map_image.h"
#include "editor/render/image_file.h"

namespace triptych::colorban {
namespace {

Result<QImage> imageOf(const cli::Request& request, const OpenCollection& open) {
    if (open.maps.empty())
        return failure(Tr::tr("There is no map to draw."));
    const ImageSource imageSource = ImageSource::of(open.snapshot);
    if (request.has("sheet")) {
        if (request.has("dress") || request.has("size"))
            return failure(Tr::tr("--sheet takes neither --dress nor --size."));
        return renderContactSheet(open.snapshot, open.maps, imageSource);
    }
    const Level level = open.snapshot.level(open.maps.front());
    if (!level.boardFault.isEmpty())
        return failure(level.boardFault);
    return lookOfMap(open.snapshot, open.maps.front(), imageSource, request.value("dress"))
        .and_then([&](const Look& look) {
            return request.size().and_then(
                [&](std::optional<QSize> size) { return renderBoard(level.board, look, size); });
        });
}

} // namespace

Result<cli::Answer> runRender(const cli::Request& request) {
    return openCollection(request)
        .and_then([&](const OpenCollection& open) { return imageOf(request, open); })
        .and_then([&](const QImage& image) {
            return writePng(request.output, image).map([&] {
                return cli::Answer{{{"output", request.output}, {"width", image.width()}, {"height", image.height()}}};
            });
        });
}

} // namespace triptych::colorban
