#include "editor/colorban/commands/skin_option.h"

#include "core/text/tr.h"
#include "editor/colorban/render/sokoban_skin.h"

namespace triptych::colorban {

cli::Option skinOption() {
    return {"skin", "SHEET", Tr::tr("Draw Sokoban levels in this skin: an image that is four tiles wide.")};
}

Result<ImageSource> imageSourceOf(const cli::Request& request, const CollectionSnapshot& snapshot) {
    ImageSource source = ImageSource::of(snapshot);
    if (request.has("dress") || request.has("game") || request.has("root"))
        source.sokobanSkin = nullptr;
    if (!request.has("skin"))
        return source;
    if (request.has("dress"))
        return failure(Tr::tr("Give --skin or --dress, and not both."));
    return SokobanSkin::read(request.pathValue("skin")).map([&](const std::shared_ptr<const SokobanSkin>& skin) {
        source.sokobanSkin = skin;
        return source;
    });
}

} // namespace triptych::colorban
