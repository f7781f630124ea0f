#include "editor/bowling/commands/commands.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/render/offscreen.h"
#include "editor/render/image_file.h"

#include <QFileInfo>

namespace triptych::bowling {

cli::GameCommands commands() {
    return {sceneCommands(), sceneListCommands(), meshCommands()};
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

Result<cli::Answer> convertToItself(const cli::Request& request, const Format& format) {
    if (request.target() != format.id && request.target() != QFileInfo(request.path).suffix().toLower())
        return failure(Tr::tr("This file (%1) cannot become “%2”.").arg(format.name, request.target()));
    return writeSource(request.output, request.source).map([&] { return cli::Answer{{{"output", request.output}}}; });
}

} // namespace triptych::bowling
