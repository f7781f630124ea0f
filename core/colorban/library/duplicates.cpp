#include "core/colorban/library/duplicates.h"

#include "core/colorban/library/split_and_merge.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"

#include <QDirIterator>
#include <QSet>

namespace triptych::colorban {
namespace {

QStringList collectionPathsIn(const QString& folder, const std::stop_token& stop) {
    QStringList paths;
    QDirIterator entries(folder, gamionFormat().patterns, QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext() && paths.size() < kMostIndexedFiles && !stop.stop_requested())
        paths << entries.next();
    paths.sort();
    return paths;
}

QString noteOn(QString name, const QString& title, int number, const QString& difference) {
    // A title such as "12" or "Microban 12" says nothing new.
    if (!title.isEmpty() && !name.endsWith(title, Qt::CaseInsensitive) && title != QString::number(number))
        name = Tr::tr("%1, “%2”").arg(name, title);
    return difference.isEmpty() ? Tr::tr("This is %1.").arg(name) : Tr::tr("This is %1, %2.").arg(name, difference);
}

} // namespace

IndexedFile indexedFile(const CollectionSnapshot& snapshot, const std::stop_token& stop) {
    const Collection& collection = snapshot.collection();
    const QString title = collection.credit("title").simplified();
    IndexedFile file{snapshot.path(), title.isEmpty() ? QFileInfo(snapshot.path()).completeBaseName() : title};
    file.levels.reserve(collection.size());
    for (int index = 0; index < collection.size() && !stop.stop_requested(); ++index) {
        checkpoint();
        file.levels.push_back({identityOf(snapshot.level(index)), collection.map(index).title});
    }
    return file;
}

LevelIndex indexFolder(const QString& folder, const QString& except, const Files& files, const LevelIndex& earlier,
                       const std::stop_token& stop) {
    QHash<QString, std::shared_ptr<const IndexedFile>> known;
    for (const auto& file : earlier)
        known.insert(file->path, file);
    // A link to a file is no copy of it.
    QSet<QString> seen{except.isEmpty() ? except : fileIdentity(except)};
    LevelIndex index;
    for (const QString& path : collectionPathsIn(QDir(folder).absolutePath(), stop)) {
        const QString identity = fileIdentity(path);
        if (seen.contains(identity) || stop.stop_requested())
            continue;
        seen << identity;
        const QString stamp = files.isOpen(path) ? QString() : fileStamp(path);
        std::shared_ptr<const IndexedFile> file = known.value(path);
        if (!file || stamp.isEmpty() || file->stamp != stamp) {
            const Result<CollectionSnapshot> snapshot = readCollection(path, files);
            IndexedFile fresh = snapshot ? indexedFile(*snapshot, stop) : IndexedFile{path};
            fresh.stamp = stamp;
            file = std::make_shared<const IndexedFile>(std::move(fresh));
        }
        index.push_back(file);
    }
    return index;
}

std::vector<DuplicateGroup> duplicateGroups(const LevelIndex& index) {
    std::vector<DuplicateGroup> groups;
    QHash<QByteArray, size_t> groupOf;
    for (int file = 0; file < std::ssize(index); ++file) {
        for (int map = 0; map < std::ssize(index[file]->levels); ++map) {
            const QByteArray& digest = index[file]->levels[map].identity.digest;
            if (digest.isEmpty())
                continue;
            if (!groupOf.contains(digest)) {
                groupOf.insert(digest, groups.size());
                groups.emplace_back();
            }
            groups[groupOf[digest]].push_back({file, map});
        }
    }
    std::erase_if(groups, [](const DuplicateGroup& group) { return group.size() < 2; });
    return groups;
}

QString differenceText(const LevelIdentity& one, const LevelIdentity& other) {
    const auto handOf = [](const LevelIdentity& copy) {
        return copy.across.x() * copy.down.y() - copy.across.y() * copy.down.x();
    };
    if (handOf(one) != handOf(other))
        return Tr::tr("mirrored");
    if (one.across != other.across)
        return Tr::tr("turned");
    return one.heroPlaces != other.heroPlaces ? Tr::tr("with the player elsewhere") : QString();
}

QString duplicateNote(const LevelIdentity& level, int own, const Survey& survey, const LevelIndex& others) {
    if (level.digest.isEmpty())
        return {};
    const Collection& collection = survey.collection();
    for (int map = 0; map < collection.size(); ++map) {
        const LevelFacts* facts = map == own ? nullptr : survey.factsAt(collection, map);
        if (facts && facts->identity.digest == level.digest)
            return noteOn(Tr::tr("level %1").arg(map + 1), collection.map(map).title.simplified(), map + 1,
                          differenceText(level, facts->identity));
    }
    for (const auto& file : others) {
        for (int number = 1; const IndexedFile::Entry& entry : file->levels) {
            if (entry.identity.digest == level.digest)
                return noteOn(file->name + ' ' + QString::number(number), entry.title.simplified(), number,
                              differenceText(level, entry.identity));
            ++number;
        }
    }
    return {};
}

} // namespace triptych::colorban
