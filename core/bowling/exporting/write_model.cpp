#include "core/bowling/exporting/write_model.h"

#include "core/bowling/exporting/gltf_writer.h"
#include "core/bowling/exporting/text_writers.h"
#include "core/text/tr.h"
#include <QHash>

namespace triptych::bowling {
namespace {

using Writer = QByteArray (*)(const IndexedMesh&);

Writer writerFor(const ModelFormat& format) {
    static const QHash<QString, Writer> writers{{"obj", writeObj}, {"ply", writePly},     {"gltf", writeGltf},
                                                {"glb", writeGlb}, {"dae", writeCollada}, {"stl", writeStl}};
    return writers[format.ending];
}

} // namespace

Result<QByteArray> writeModel(const Faces& faces, const ModelFormat& format, const ExchangeOptions& options,
                              const std::stop_token& stop) {
    if (faces.empty())
        return failure(Tr::tr("The mesh has no faces to export."));
    const auto isTooFar = [&](const Vec3& point) {
        return !(glm::length(point * options.scale) <= std::numeric_limits<float>::max());
    };
    if (std::ranges::any_of(faces, [&](const Face& face) { return std::ranges::any_of(face.points, isTooFar); }))
        return failure(Tr::tr("A coordinate is too large for %1.").arg(format.name));
    const IndexedMesh mesh = IndexedMesh::of(faces, options.up.value_or(format.usualUp), options.scale, stop);
    if (stop.stop_requested())
        return failure(Tr::tr("It was cancelled."));
    return writerFor(format)(mesh);
}

} // namespace triptych::bowling
