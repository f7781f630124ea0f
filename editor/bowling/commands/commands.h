#pragma once

#include "core/bowling/view/frame.h"
#include "editor/commands/command.h"

#include <QJsonArray>

namespace triptych::bowling {

cli::GameCommands commands();

cli::FormatCommands sceneCommands();
cli::FormatCommands sceneListCommands();
cli::FormatCommands meshCommands();

QJsonArray toJson(const Vec3& vector);
QString folderOf(const cli::Request& request);
/// Draws what `frameFor` gives for the size that was asked, and writes it.
Result<cli::Answer> renderTo(const cli::Request& request, const std::function<Frame(QSize)>& frameFor);

} // namespace triptych::bowling
