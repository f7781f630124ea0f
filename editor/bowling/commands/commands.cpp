#include "editor/bowling/commands/commands.h"

#include "editor/bowling/render/offscreen.h"
#include "editor/render/image_file.h"

#include <QFileInfo>

namespace triptych::bowling {

cli::GameCommands commands() {
    return {sceneCommands(), sceneListCommands(), meshCommands(), courseCommands()};
}

QJsonArray toJson(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

QString folderOf(const cli::Request& request) {
    return QFileInfo(request.path).absolutePath();
}

Result<cli::Answer> renderTo(const cli::Request& request, const std::function<Frame(QSize)>& frameFor) {
    return request.size()
        .and_then(
            [&](const std::optional<QSize>& size) { return renderImage(frameFor(size.value_or(QSize(1280, 720)))); })
        .and_then([&](const QImage& image) { return writePng(request.output, image); })
        .map([&] { return cli::Answer{{{"output", request.output}}}; });
}

} // namespace triptych::bowling
