#include "core/share/zip.h"
#include "tests/fuzz/trial.h"

#include <QDir>

namespace triptych::fuzz {

void tryZip(Trial& trial) {
    const Result<Archive> archive = readZip(trial.text().bytes());
    if (!archive || archive->files.isEmpty())
        return trial.refuse();
    for (const QString& path : archive->files.keys())
        trial.expect(QDir::cleanPath("/folder/" + path).startsWith("/folder/"), "each file lands inside the folder");
    trial.expect(archive->mainFile.isEmpty() || archive->files.contains(archive->mainFile), "the main file is there");
    trial.expect(writeZip(*archive).and_then(readZip) == *archive, "packing the files again gives the same files");
}

} // namespace triptych::fuzz
