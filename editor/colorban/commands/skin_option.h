#pragma once

#include "editor/colorban/render/look.h"
#include "editor/commands/command.h"

namespace triptych::colorban {

/// Returns the option --skin.
cli::Option skinOption();

/// Returns where the request's pictures come from. That is the sheet that --skin names; else, for a Sokoban file, the
/// standard skin, unless --dress, --game or --root asks for the look that Colorban gives it.
Result<ImageSource> imageSourceOf(const cli::Request& request, const CollectionSnapshot& snapshot);

} // namespace triptych::colorban
