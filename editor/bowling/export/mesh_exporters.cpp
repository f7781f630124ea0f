#include "core/bowling/exporting/write_model.h"
#include "core/bowling/level_set/formats.h"
#include "core/bowling/modelling/mesh_operations.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/bowling/export/exporters.h"

#include <QJsonArray>

namespace triptych::bowling {
namespace {

bool isAllWhite(const Faces& faces) {
    return std::ranges::all_of(faces,
                               [](const Face& face) { return std::ranges::count(face.colours, Colour(255)) == 3; });
}

/// Prepares to write the faces in a modeller's format or, with none, as a .trx.
Result<PreparedExport> prepareFaces(const MeshToExport& chosen, const std::optional<ModelFormat>& format,
                                    const QString& path) {
    if (chosen.mesh && chosen.mesh->isTooLarge())
        return failure(chosen.mesh->problems().front().message);
    const Faces scaled =
        chosen.mesh ? transformed(facesOf(*chosen.mesh), {.factor = Vec3(chosen.options.scale)}) : Faces();
    const Faces& faces = chosen.mesh ? scaled : chosen.imported;
    PreparedExport prepared{.facts = {{"faces", static_cast<qint64>(faces.size())},
                                      {"warnings", QJsonArray::fromStringList(chosen.warnings)}}};
    if (chosen.mesh && std::ssize(faces) < chosen.mesh->faceCount())
        prepared.losses << Tr::tr("faces that cannot be read (check lists them)");
    if (format && !format->hasColours && !isAllWhite(faces))
        prepared.losses << Tr::tr("colours");
    const ExchangeOptions axis{chosen.mesh ? chosen.options.up : std::nullopt};
    const Result<QByteArray> bytes =
        format ? writeModel(faces, *format, axis, chosen.stop) : writeMesh(faces, chosen.stop);
    if (!bytes)
        return failure(bytes.error());
    prepared.write = [path, bytes = *bytes] { return writeBytes(path, bytes); };
    return prepared;
}

} // namespace

Exporter<MeshToExport> trxExporter() {
    return {{meshFormat().id, meshFormat().name},
            [](const MeshToExport& chosen, const QString& path) -> Result<PreparedExport> {
                if (chosen.mesh && chosen.options.scale == 1)
                    return prepareCopy(chosen.source, path);
                return prepareFaces(chosen, std::nullopt, path);
            }};
}

Exporter<MeshToExport> modelExporter(const ModelFormat& format) {
    return {{format.ending, format.name, {format.ending}},
            [format](const MeshToExport& chosen, const QString& path) { return prepareFaces(chosen, format, path); }};
}

} // namespace triptych::bowling
