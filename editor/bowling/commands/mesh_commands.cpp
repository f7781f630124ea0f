#include "core/bowling/checks/checks.h"
#include "core/bowling/importing/import_model.h"
#include "core/bowling/level_set/formats.h"
#include "core/text/tr.h"
#include "editor/bowling/commands/commands.h"
#include "editor/bowling/export/exporters.h"
#include "editor/commands/standard_commands.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

MeshPtr meshIn(const cli::Request& request) {
    return std::make_shared<Mesh>(Mesh::parse(request.source.text));
}

Result<MeshPtr> meshWithinLimit(const cli::Request& request) {
    MeshPtr mesh = meshIn(request);
    if (mesh->isTooLarge())
        return failure(mesh->problems().front().message);
    return mesh;
}

cli::Answer meshInfo(const MeshPtr& mesh) {
    const Box& box = mesh->bounds();
    QString text = Tr::tr("An almostBowling mesh with %n face(s).", nullptr, mesh->faceCount()) + '\n';
    if (!box.isEmpty())
        text += Tr::tr("From %1 to %2.").arg(QString::fromUtf8(toText(box.low)), QString::fromUtf8(toText(box.high))) +
                '\n';
    const QJsonValue bounds = box.isEmpty() ? QJsonValue() : QJsonArray{toJson(box.low), toJson(box.high)};
    return cli::Answer{{{"format", "trx"}, {"faces", mesh->faceCount()}, {"bounds", bounds}}, text};
}

Result<ExchangeOptions> exchangeOptionsOf(const cli::Request& request) {
    std::optional<UpAxis> up;
    if (request.has("up")) {
        const QString axis = request.value("up").toLower();
        if (axis != "y" && axis != "z")
            return failure(Tr::tr("--up takes y or z."));
        up = axis == "y" ? UpAxis::Y : UpAxis::Z;
    }
    return request.number("scale", 1, 1e-6, 1e6).map([&](double scale) { return ExchangeOptions{up, scale}; });
}

Result<MeshToExport> meshToConvert(const cli::Request& request) {
    const Result<ExchangeOptions> options = exchangeOptionsOf(request);
    if (!options)
        return failure(options.error());
    if (request.has("format") || !modelFormatFor(QFileInfo(request.path).suffix()))
        return MeshToExport{request.levelFile(), meshIn(request), {}, *options};
    return importModel(request.path, *options).map([&](ImportedModel model) {
        return MeshToExport{request.levelFile(), nullptr, std::move(model.faces), *options, model.warnings};
    });
}

Result<cli::Answer> convertMesh(const cli::Request& request) {
    Result<cli::Answer> answer = cli::exportWith(meshExporters(), meshToConvert)(request);
    for (const auto& warning : answer ? answer->json.value("warnings").toArray() : QJsonArray())
        answer->text += warning.toString() + '\n';
    return answer;
}

Result<cli::Answer> renderMesh(const cli::Request& request) {
    return meshWithinLimit(request).and_then(
        [&](const MeshPtr& mesh) { return renderTo(request, [&](QSize size) { return overviewFrame(mesh, size); }); });
}

} // namespace

cli::FormatCommands meshCommands() {
    const cli::Options exchange{{"up", "y|z", Tr::tr("The axis that is up in a modeller's file.")},
                                {"scale", "FACTOR", Tr::tr("Multiply the coordinates by this.")}};
    return {
        meshFormat(),
        {[](const cli::Request& request) -> Result<Problems> { return checkMesh(meshIn(request)); }},
        {
            cli::infoCommand({}, [](const cli::Request& request) { return meshWithinLimit(request).map(meshInfo); }),
            cli::convertCommand(exchange, convertMesh, formatsOf(meshExporters())),
            cli::renderCommand({cli::imageSizeOption()}, renderMesh),
        },
        modelPatterns()};
}

} // namespace triptych::bowling
