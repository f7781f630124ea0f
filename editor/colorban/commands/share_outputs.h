#pragma once

#include "editor/commands/command.h"

namespace triptych::colorban {

/// Lets `convert` write a web page and a zip as well.
cli::Command withPageAndZip(cli::Command convert);
/// Lets `render` write a GIF of a solution as well.
cli::Command withMoveAnimation(cli::Command render);

} // namespace triptych::colorban
