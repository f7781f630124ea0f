#include "editor/colorban/commands/share_outputs.h"

#include "core/colorban/levels/replay.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/commands/skin_option.h"
#include "editor/colorban/render/map_image.h"
#include "editor/colorban/share/collection_zip.h"
#include "editor/colorban/share/move_animation.h"
#include "editor/colorban/share/web_page.h"
#include "editor/commands/sharing.h"
#include "editor/render/zip_export.h"

namespace triptych::colorban {
namespace {

Result<MapsToShare> mapsToShare(const cli::Request& request) {
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    if (open->slcLoss() && !request.has("lossy") && request.target == webPageFormat().id)
        return failure(Tr::tr("A part of %1 cannot be read. Give --lossy to convert the rest.").arg(request.path));
    const Result<ImageSource> imageSource = imageSourceOf(request, open->snapshot);
    if (!imageSource)
        return failure(imageSource.error());
    MapsToShare shared{open->snapshot, open->maps, *imageSource, request.value("dress")};
    if (!shared.dress.isEmpty() && !shared.maps.empty()) {
        if (const auto look = lookOfMap(shared.snapshot, shared.maps.front(), shared.imageSource, shared.dress); !look)
            return failure(look.error());
    }
    return shared;
}

Result<PreparedExport> webPageOfRequest(const cli::Request& request) {
    return mapsToShare(request).and_then(
        [&](const MapsToShare& shared) { return prepareWebPage(shared, request.has("solutions"), request.output); });
}

Result<PreparedExport> zipOfRequest(const cli::Request& request) {
    if (request.has("map"))
        return failure(Tr::tr("A zip holds the whole file, so it takes no --map."));
    return mapsToShare(request).and_then(
        [&](const MapsToShare& shared) { return prepareCollectionZip(shared, request.levelFile(), request.output); });
}

Result<PreparedExport> animationOfRequest(const cli::Request& request, const AnimationOptions& options) {
    const Result<MapsToShare> shared = mapsToShare(request);
    if (!shared || shared->maps.empty())
        return failure(shared ? Tr::tr("There is no map to draw.") : shared.error());
    if (request.has("sheet"))
        return failure(Tr::tr("--%1 is only for an OUT that ends in .%2.").arg("sheet", "png"));
    const Level level = shared->snapshot.level(shared->maps.front());
    const Replay given = replay(level.board, level.game, movesIn(request.value("moves").toUtf8()), true);
    if (!given.isComplete())
        return failure(Tr::tr("--moves stops at move %1. %2").arg(given.play.counts().moves + 1).arg(given.stoppage));
    return prepareMoveAnimation(*shared, given.play.moves(), options, request.output);
}

} // namespace

cli::Command withPageAndZip(cli::Command convert) {
    const cli::Options options{{"solutions", {}, Tr::tr("Put the solutions into a web page.")},
                               {"dress", "KEY", Tr::tr("Show a web page's maps in this dress.")},
                               skinOption()};
    return cli::withOutput(cli::withOutput(std::move(convert), webPageFormat(), options, webPageOfRequest), zipFormat(),
                           {}, zipOfRequest);
}

cli::Command withMoveAnimation(cli::Command render) {
    const cli::Option moves{"moves", "TEXT", Tr::tr("Animate these moves, in place of the solution.")};
    return cli::withAnimation(std::move(render), {moves}, animationOfRequest);
}

} // namespace triptych::colorban
