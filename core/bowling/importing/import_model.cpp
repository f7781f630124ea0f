#include "core/bowling/importing/import_model.h"

#include "core/bowling/importing/assimp_reader.h"
#include "core/bowling/importing/gltf_reader.h"
#include "core/bowling/importing/obj_reader.h"
#include "core/bowling/importing/ply_reader.h"
#include "core/bowling/importing/stl_reader.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include <QDir>

namespace triptych::bowling {
namespace {

// docs/architecture.md says why four of the formats have readers of our own.
using Reader = Result<> (*)(const QByteArray&, ModelBuilder&);

Reader readerFor(const ModelFormat& format) {
    static const QHash<QString, Reader> readers{{"obj", readObj},  {"ply", readPly},        {"gltf", readGltf},
                                                {"glb", readGltf}, {"dae", readWithAssimp}, {"stl", readStl}};
    return readers[format.ending];
}

} // namespace

Result<ImportedModel> importModel(const QString& path, const ExchangeOptions& options, const std::stop_token& stop) {
    const auto refuse = [&](const QString& why) {
        return failure(Tr::tr("Cannot import %1: %2").arg(QDir::toNativeSeparators(path), why));
    };
    const std::optional<ModelFormat> format = modelFormatFor(QFileInfo(path).suffix());
    if (!format)
        return refuse(Tr::tr("It is not OBJ, PLY, glTF, Collada or STL."));
    const Result<QByteArray> bytes = readBytes(path, limits::kMeshBytes);
    if (!bytes)
        return failure(bytes.error());
    if (bytes->isEmpty())
        return refuse(Tr::tr("This file is empty."));
    ModelBuilder builder(path, *format, options, stop);
    if (const Result<> read = readerFor(*format)(*bytes, builder); !read)
        return refuse(read.error());
    ImportedModel model = std::move(builder).finish();
    if (model.faces.empty())
        return refuse(Tr::tr("It has no faces."));
    return model;
}

} // namespace triptych::bowling
