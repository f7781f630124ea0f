#include "editor/bowling/viewport/camera_memory.h"

namespace triptych::bowling {
namespace {

/// This is a list of maps, the latest first, each with a file's path and its cameras.
constexpr const char* kCamerasKey = "bowling-view/cameras-1";
constexpr int kMostFilesWithCameras = 200;

} // namespace

QVariantMap rememberedCameras(const Preferences& preferences, const QString& path) {
    for (const QVariant& entry : preferences.value(kCamerasKey).toList()) {
        if (!path.isEmpty() && entry.toMap().value("path") == path)
            return entry.toMap().value("cameras").toMap();
    }
    return {};
}

void rememberCameras(Preferences& preferences, const QString& path, const QVariantMap& cameras) {
    if (path.isEmpty() || cameras == rememberedCameras(preferences, path))
        return;
    QVariantList entries = preferences.value(kCamerasKey).toList();
    entries.removeIf([&](const QVariant& entry) { return entry.toMap().value("path") == path; });
    entries.prepend(QVariantMap{{"path", path}, {"cameras", cameras}});
    preferences.setValue(kCamerasKey, entries.mid(0, kMostFilesWithCameras));
}

} // namespace triptych::bowling
