#include "core/colorban/library/split_and_merge.h"

#include "core/colorban/convert/convert.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"

#include <QDir>

namespace triptych::colorban {
namespace {

Result<Text> textOfPart(const CollectionSnapshot& snapshot, const std::vector<int>& maps) {
    const Collection& collection = snapshot.collection();
    // A gamion's maps may borrow from each other, and have their game from the album that lists the file.
    if (!collection.hasOnlyPlainMaps() || snapshot.albumKey() != kDefaultAlbum)
        return exportMaps(snapshot, maps, ExportFormat::Gamion).map([](const Exported& part) {
            return Text(part.bytes);
        });
    return collection.text().edited(arrangeMaps(collection, maps));
}

} // namespace

std::vector<CollectionPart> partsOf(const CollectionSnapshot& snapshot, const std::vector<int>& cuts) {
    std::vector<CollectionPart> parts;
    for (int index = 0; index < snapshot.collection().size(); ++index) {
        if (index == 0 || std::ranges::binary_search(cuts, index))
            parts.emplace_back();
        parts.back().maps.push_back(index);
    }
    const QFileInfo file(snapshot.path());
    const QString ending = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    const qsizetype digits = QString::number(parts.size()).size();
    for (int number = 1; CollectionPart & part : parts)
        part.path = file.dir().filePath(file.completeBaseName() + '-' +
                                        QString::number(number++).rightJustified(digits, '0') + ending);
    return parts;
}

Result<> writeParts(const CollectionSnapshot& snapshot, const Encoding& encoding,
                    const std::vector<CollectionPart>& parts, const std::stop_token& stop) {
    if (parts.size() > kMostParts)
        return failure(Tr::tr("A split makes at most the limit of %1 files.").arg(kMostParts));
    for (const CollectionPart& part : parts) {
        if (snapshot.files().exists(part.path))
            return failure(Tr::tr("%1 exists already, so nothing was written. Move or rename it first.")
                               .arg(QDir::toNativeSeparators(part.path)));
    }
    for (size_t done = 0; done < parts.size() && !stop.stop_requested(); ++done) {
        reportProgress(double(done), double(parts.size()));
        const auto write = [&](const Text& text) { return writeSource(parts[done].path, {text, encoding}); };
        if (Result<> written = textOfPart(snapshot, parts[done].maps).and_then(write); !written)
            return written;
    }
    return {};
}

Result<CollectionSnapshot> readCollection(const QString& path, const Files& files) {
    const QString name = QFileInfo(path).fileName();
    Result<Source> source =
        files.isOpen(path) ? files.read(path).map([](const Text& text) { return Source{text}; }) : readSource(path);
    if (!source)
        return failure(source.error());
    if (looksLikeSlc(source->text.slice({0, std::min<qsizetype>(source->text.size(), 1 << 20)}))) {
        const Slc slc = readSlc(*source);
        if (slc.firstLoss())
            return failure(describeFaults(slc, name));
        source->text = Text(importSlc(slc));
    }
    const bool isCollection = gamionFormat().recognise(name, source->text) > Likeness::Fallback;
    const Collection collection(isCollection ? source->text : Text());
    if (collection.size() == 0)
        return failure(Tr::tr("%1 holds no level.").arg(name));
    return CollectionSnapshot(collection, path, files);
}

Result<Rearrangement> appendMaps(const CollectionSnapshot& snapshot, const QStringList& texts) {
    EditSequence sequence(snapshot);
    for (const QString& text : texts)
        sequence.apply(pasteMaps(sequence.snapshot(), sequence.collection().size(), text).map(&Rearrangement::edits));
    const int before = snapshot.collection().size();
    return inserted(sequence, before, sequence.collection().size() - before);
}

} // namespace triptych::colorban
