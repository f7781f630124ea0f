#include "core/bowling/checks/checks.h"
#include "core/bowling/formats.h"
#include "core/bowling/modelling/exchange.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/commands/commands.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

MeshPtr meshIn(const cli::Request& request) {
    return std::make_shared<Mesh>(Mesh::parse(request.source.text));
}

Result<cli::Answer> meshInfo(const cli::Request& request) {
    const MeshPtr mesh = meshIn(request);
    if (mesh->isTooLarge())
        return failure(mesh->problems().front().message);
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

Result<Faces> readableFaces(const cli::Request& request) {
    const MeshPtr mesh = meshIn(request);
    if (mesh->isTooLarge())
        return failure(mesh->problems().front().message);
    Faces faces = facesOf(*mesh);
    if (std::ssize(faces) < mesh->faceCount() && !request.has("lossy"))
        return failure(Tr::tr("Some faces cannot be read. Run check, or give --lossy to leave them out."));
    return faces;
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

    const Result<Faces> faces =
        importing ? importModel(request.path, *options) : readableFaces(request).map([&](Faces own) {
            return transformed(std::move(own), {.factor = Vec3(options->scale)});
        });
    if (!faces)
        return failure(faces.error());
    if (target && !target->hasColours && !request.has("lossy") && !isAllWhite(*faces))
        return failure(Tr::tr("%1 cannot hold the mesh's colours. Give --lossy to leave them out.").arg(target->name));
    const Result<> written =
        target ? exportModel(*faces, request.output, *target, {importing ? std::nullopt : options->up})
               : writeBytes(request.output, writeMesh(*faces));
    return written.map(
        [&] { return cli::Answer{{{"output", request.output}, {"faces", static_cast<qint64>(faces->size())}}}; });
}

Result<cli::Answer> renderMesh(const cli::Request& request) {
    return renderTo(request, [&](QSize size) { return overviewFrame(meshIn(request), size); });
}

} // namespace

cli::FormatCommands meshCommands() {
    QStringList patterns;
    for (const ModelFormat& format : modelFormats())
        patterns << "*." + format.ending;
    return {meshFormat(),
            [](const cli::Request& request) -> Result<Problems> { return checkMesh(meshIn(request)); },
            {{"info", {}, meshInfo},
             {"convert", {"to", "lossy", "up", "scale"}, convertMesh},
             {"render", {"output", "size"}, renderMesh}},
            patterns};
}

} // namespace triptych::bowling
