#include "editor/render/zip_export.h"

#include "core/text/tr.h"
#include "editor/render/image_file.h"
#include "editor/render/shared_file.h"

namespace triptych {

OutputFormat zipFormat() {
    return {"zip", Tr::tr("Zip"), {"zip"}};
}

Result<PreparedExport> prepareZip(Packing packing, const QImage& picture, const QString& path) {
    if (!picture.isNull())
        packing.addBytes("preview.png", encodeImage(picture, "PNG"));
    const Result<Archive> archive = packing.archive();
    return archive.and_then(writeZip).map([&](const QByteArray& bytes) {
        QStringList names = archive->files.keys();
        names.move(names.indexOf(archive->mainFile), 0);
        PreparedExport prepared = prepareSharedFile(bytes, names, path);
        for (const QString& name : packing.missing())
            prepared.losses << Tr::tr("%1, which is missing").arg(name);
        if (!packing.fromOutside().isEmpty())
            prepared.note = Tr::tr("Taken from other folders: %1.").arg(packing.fromOutside().join(", "));
        return prepared;
    });
}

} // namespace triptych
