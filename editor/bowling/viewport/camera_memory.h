#pragma once

#include "editor/shell/window/host.h"

/// The cameras of the files that were looked at last, kept in the settings, so that they outlast their tabs.
namespace triptych::bowling {

/// Returns what was kept for the file, which is empty if nothing was.
QVariantMap rememberedCameras(const Preferences& preferences, const QString& path);
/// Keeps the cameras for the file, and forgets the file that was seen longest ago if there are hundreds.
void rememberCameras(Preferences& preferences, const QString& path, const QVariantMap& cameras);

} // namespace triptych::bowling
