#include "core/colorban/publish/carried_images.h"
#include "editor/colorban/commands/commands.h"

namespace triptych::colorban {

cli::Command copyingImages(cli::Command command) {
    command.afterCopy = [](const cli::Request& request) {
        const CollectionSnapshot snapshot(Collection(request.source.text), request.path, {},
                                          {.root = request.pathValue("root")});
        const CarriedImages images = carryImages(snapshot, request.output, true);
        return images.copies.write().map([&] { return images.report(); });
    };
    return command;
}

} // namespace triptych::colorban
