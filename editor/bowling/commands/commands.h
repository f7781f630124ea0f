#pragma once

#include "core/bowling/view/frame.h"
#include "editor/commands/command.h"

#include <QJsonArray>

namespace triptych::bowling {

/// Returns all that the command line can do with the game's files.
cli::GameCommands commands();

/// These return the commands for each kind of file.
cli::FormatCommands sceneCommands();
cli::FormatCommands sceneListCommands();
cli::FormatCommands meshCommands();
cli::FormatCommands courseCommands();

/// Gives the scene that a request's file stands for.
using SceneSource = std::function<Result<LoadedScene>(const cli::Request&)>;
/// Returns `render`, `simulate` and `analyze` for a kind of file that yields a scene. The last two use `toPlay`, if it
/// is given, which may refuse a file that is good enough to draw.
std::vector<cli::Command> playingCommands(const SceneSource& source, const SceneSource& toPlay = {});
/// Returns the physics of the request's --physics, or else the standard one.
Result<Constants> constantsOf(const cli::Request& request);

QJsonArray toJson(const Vec3& vector);
/// Returns the folder of the file that the request is about.
QString folderOf(const cli::Request& request);
/// Draws what `frameFor` gives for the size that was asked, and writes it.
Result<cli::Answer> renderTo(const cli::Request& request, const std::function<Frame(QSize)>& frameFor);

} // namespace triptych::bowling
