#include "editor/commands/sharing.h"

#include "core/share/limits.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "editor/commands/standard_commands.h"
#include "editor/render/image_file.h"
#include "editor/render/zip_export.h"

#include <QTemporaryDir>

namespace triptych::cli {
namespace {

QImage pictureBy(const RunCommand& render, const Request& file) {
    const QTemporaryDir folder;
    const QString size = QString("%1x%2").arg(kZipPicture.width()).arg(kZipPicture.height());
    const Request request{file.path, file.source, folder.filePath("picture.png"), pngFormat().id, {{"size", size}}};
    return render && folder.isValid() && render(request) ? readImage(request.output).value_or(QImage()) : QImage();
}

void addPlainZip(FormatCommands& entry) {
    const auto render = std::ranges::find(entry.commands, "render", &Command::name);
    const RunCommand draw = render == entry.commands.end() ? RunCommand() : render->run;
    const auto convert = std::ranges::find(entry.commands, "convert", &Command::name);
    if (convert == entry.commands.end() || std::ranges::count(convert->outputs, zipFormat().id, &OutputFormat::id) > 0)
        return;
    *convert = withOutput(*convert, zipFormat(), {}, [draw](const Request& request) -> Result<PreparedExport> {
        // Another program's file, which `convert` imports, has no source.
        if (request.source.text.size() == 0)
            return failure(Tr::tr("%1 holds no level to pack.").arg(request.path));
        return prepareZip(packWithReferences(request.levelFile(), {}), pictureBy(draw, request), request.output);
    });
}

} // namespace

Command withOutput(Command command, const OutputFormat& format, const Options& options, PrepareOutput prepare) {
    command.outputs.push_back(format);
    command.options << options;
    command.run = [format, options, prepare = std::move(prepare),
                   others = std::move(command.run)](const Request& request) -> Result<Answer> {
        if (request.target == format.id) {
            if (fileIdentity(request.output) == fileIdentity(request.path))
                return failure(
                    Tr::tr("%1 would replace the file that it reads. Give OUT another name.").arg(format.id));
            return prepare(request).and_then([&](const PreparedExport& made) { return finishExport(request, made); });
        }
        for (const Option& option : options) {
            if (request.has(option.name))
                return failure(Tr::tr("--%1 is only for an OUT that ends in .%2.").arg(option.name, format.id));
        }
        return others(request);
    };
    return command;
}

Command withAnimation(Command render, Options options,
                      std::function<Result<PreparedExport>(const Request&, const AnimationOptions&)> prepare) {
    options << Option{"speed", "FACTOR", Tr::tr("Make a GIF this many times as fast, from 0.25 to 8.")};
    return withOutput(std::move(render), gifFormat(), options,
                      [prepare = std::move(prepare)](const Request& request) -> Result<PreparedExport> {
                          const Result<std::optional<QSize>> size = request.size();
                          const Result<double> speed =
                              request.number("speed", 1, limits::kSlowestAnimation, limits::kFastestAnimation);
                          if (!size || !speed)
                              return failure(size ? speed.error() : size.error());
                          return checkAnimation(size->value_or(QSize()), 0).and_then([&] {
                              return prepare(request, {*size, *speed});
                          });
                      });
}

void addPlainZips(GameCommands& formats) {
    std::ranges::for_each(formats, addPlainZip);
}

} // namespace triptych::cli
