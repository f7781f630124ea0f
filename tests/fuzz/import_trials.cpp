#include "core/bowling/importing/gltf_reader.h"
#include "core/bowling/importing/obj_reader.h"
#include "core/bowling/importing/ply_reader.h"
#include "core/bowling/importing/stl_reader.h"
#include "core/bowling/mesh/mesh_edits.h"
#include "core/text/limits.h"
#include "editor/colorban/render/sokoban_skin.h"
#include "tests/fuzz/trial.h"

#include <QDir>
#include <QImageReader>
#include <QTemporaryDir>

namespace triptych::fuzz {
namespace {

/// More faces or pixels are allowed, and would only make each run slow.
constexpr int kMostTriedFaces = 2000;
constexpr int kMostTriedPixels = 100'000;

/// Writes a file into a folder that lasts as long as the program, and returns its path.
QString scratchFile(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    file.remove();
    if (!folder.isValid() || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s.", qPrintable(file.fileName()));
    return file.fileName();
}

/// Gives the bytes to each of our own readers. What follows a line "====" is the file "m", for the model to name.
void tryModel(Trial& trial, const QByteArray& bytes) {
    const QByteArray divider = "\n====\n";
    const qsizetype end = bytes.contains(divider) ? bytes.indexOf(divider) : bytes.size();
    const QDir folder = QFileInfo(scratchFile("m", bytes.mid(end + divider.size()))).dir();
    scratchFile("t", "P6 2 2 255 ~00 ~00 ~~~~");
    const bowling::ExchangeOptions options{.facesBefore = limits::kFaces - kMostTriedFaces};
    bool hasFaces = false;
    for (const auto read : {bowling::readObj, bowling::readPly, bowling::readStl, bowling::readGltf}) {
        bowling::ModelBuilder builder(folder.filePath("model"), bowling::modelFormats().front(), options, {},
                                      kMostTriedPixels);
        if (const Result<> done = read(bytes.first(end), builder); !done) {
            trial.expect(!done.error().isEmpty(), "a refusal says why");
            continue;
        }
        const bowling::Faces faces = std::move(builder).finish().faces;
        hasFaces = hasFaces || !faces.empty();
        trial.expect(std::ssize(faces) <= kMostTriedFaces, "a model keeps to the limit of faces");
        const bowling::MeshPtr mesh = bowling::meshOf(faces);
        trial.expect(mesh->problems().empty() && facesOf(*mesh) == faces, "imported faces are written and read back");
    }
    if (!hasFaces)
        trial.refuse();
}

void trySkin(Trial& trial, const QByteArray& bytes) {
    const QString path = scratchFile("skin.bmp", bytes);
    if (const QSize size = QImageReader(path).size(); qint64{size.width()} * size.height() > kMostTriedPixels)
        return trial.refuse();
    const auto skin = colorban::SokobanSkin::read(path);
    if (!skin)
        return trial.refuse();
    const QSize size(1 + trial.below(20), 1 + trial.below(20));
    const colorban::Pose pose{colorban::kDirections[trial.below(4)], trial.below(2) == 0};
    for (const QImage& tile : {(*skin)->terrain(trial.below(1 << 19), size), (*skin)->outside(size),
                               (*skin)->mover(colorban::Race::Hero, pose, size)})
        trial.expect(tile.size() == size, "a tile has the size that was asked for");
    trial.expect((*skin)->background().alpha() == 255, "the background is opaque");
}

} // namespace

void tryImport(Trial& trial) {
    // Qt decodes a skin's image, so one format is enough, and a BMP has no checksum to stop the fuzzer.
    const QByteArray bytes = trial.text().bytes();
    if (bytes.startsWith("BM"))
        trySkin(trial, bytes);
    else
        tryModel(trial, bytes);
}

} // namespace triptych::fuzz
