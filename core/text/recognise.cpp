#include "core/text/recognise.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych {

Result<Recognised> readAndRecognise(const QString& path, std::span<const Format> formats,
                                    const QByteArray& encodingName) {
    const QString fileName = QFileInfo(path).fileName();
    qint64 limit = limits::kTextBytes;
    for (const Format& format : formats) {
        if (formats.size() == 1 || QDir::match(format.patterns, fileName))
            limit = std::max(limit, format.sizeLimit);
    }
    Result<Source> source = readSource(path, limit, encodingName);
    if (!source)
        return failure(source.error());

    Recognised best{.source = *source};
    for (size_t index = 0; index < formats.size(); ++index) {
        const Likeness likeness = formats[index].recognise(fileName, source->text);
        if (likeness > best.likeness) {
            best.format = index;
            best.likeness = likeness;
        }
    }
    if (best.likeness == Likeness::No && formats.size() != 1)
        return failure(Tr::tr("%1 is not in a format that Triptych knows.").arg(QDir::toNativeSeparators(path)));
    // The name alone may have let it through under a mesh's limit.
    if (const qint64 own = formats[best.format].sizeLimit; own < limit && QFileInfo(path).size() > own)
        return readSource(path, own, encodingName).map([&](const Source&) { return best; });
    return best;
}

} // namespace triptych
