#pragma once

#include "editor/commands/command.h"
#include "editor/render/animation.h"

/// The outputs of `convert` and `render` that are made for passing a level on.
namespace triptych::cli {

using PrepareOutput = std::function<Result<PreparedExport>(const Request&)>;

/// Returns the command with one more kind of OUT, which `prepare` makes. `options` are for that kind alone, and are
/// wrong usage with any other.
Command withOutput(Command command, const OutputFormat& format, const Options& options, PrepareOutput prepare);

/// Returns `render` with GIF as one more kind of OUT, and with --speed besides `options`.
Command withAnimation(Command render, Options options,
                      std::function<Result<PreparedExport>(const Request&, const AnimationOptions&)> prepare);

/// Lets `convert` write a zip for each format that does not say how: one of the file, and of what `render` draws.
void addPlainZips(GameCommands& formats);

} // namespace triptych::cli
