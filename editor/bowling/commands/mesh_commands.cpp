#include "core/bowling/checks/checks.h"
#include "core/bowling/formats.h"
#include "core/bowling/modelling/exchange.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/commands/commands.h"
#include "editor/commands/conversion.h"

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
        text +=
            Tr::tr("From %1 to %2.").arg(QString::fromUtf8(spell(box.low)), QString::fromUtf8(spell(box.high))) + '\n';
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

bool isAllWhite(const Faces& faces) {
    return std::ranges::all_of(faces,
                               [](const Face& face) { return std::ranges::count(face.colours, Colour(255)) == 3; });
}

Result<cli::Answer> convertMesh(const cli::Request& request) {
    const bool importing = !request.has("format") && modelFormatFor(QFileInfo(request.path).suffix());
    const std::optional<ModelFormat> target = modelFormatFor(request.target());
    if (!target && request.target() != "trx")
        return failure(
            Tr::tr("A mesh can become trx, obj, ply, gltf, glb, dae or stl, and not “%1”.").arg(request.target()));
    const Result<ExchangeOptions> options = exchangeOptionsOf(request);
    if (!options)
        return failure(options.error());
    if (!importing && !target && options->scale == 1)
        return convertToItself(request, meshFormat());

    QStringList losses;
    const auto readableFaces = [&](const MeshPtr& mesh) {
        Faces own = facesOf(*mesh);
        if (std::ssize(own) < mesh->faceCount())
            losses << Tr::tr("faces that cannot be read (check lists them)");
        return transformed(std::move(own), {.factor = Vec3(options->scale)});
    };
    const Result<Faces> faces =
        importing ? importModel(request.path, *options) : meshWithinLimit(request).map(readableFaces);
    if (!faces)
        return failure(faces.error());
    if (target && !target->hasColours && !isAllWhite(*faces))
        losses << Tr::tr("colours");
    Result<cli::Answer> answer = cli::finishConversion(request, losses, [&] {
        return target ? exportModel(*faces, request.output, *target, {importing ? std::nullopt : options->up})
                      : writeBytes(request.output, writeMesh(*faces));
    });
    if (answer)
        answer->json["faces"] = static_cast<qint64>(faces->size());
    return answer;
}

Result<cli::Answer> renderMesh(const cli::Request& request) {
    return meshWithinLimit(request).and_then(
        [&](const MeshPtr& mesh) { return renderTo(request, [&](QSize size) { return overviewFrame(mesh, size); }); });
}

} // namespace

cli::FormatCommands meshCommands() {
    QStringList patterns;
    for (const ModelFormat& format : modelFormats())
        patterns << "*." + format.ending;
    return {meshFormat(),
            [](const cli::Request& request) -> Result<Problems> { return checkMesh(meshIn(request)); },
            {{"info", {}, [](const cli::Request& request) { return meshWithinLimit(request).map(meshInfo); }},
             {"convert", {"to", "lossy", "up", "scale"}, convertMesh},
             {"render", {"output", "size"}, renderMesh}},
            patterns};
}

} // namespace triptych::bowling
