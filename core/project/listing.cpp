#include "core/project/listing.h"

#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "core/work/machine.h"
#include "core/work/parallel.h"

#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace triptych {
namespace {

/// A mesh of more than this is taken for one by its name, and a file with no ending for no level.
constexpr qint64 kLargestReadOnSpec = 1 << 20;

/// The patterns of each format as one expression. QDir::match would compile them again for each file.
class NameMatcher {
public:
    explicit NameMatcher(const ProjectFormats& formats) {
        for (const ProjectFormat& each : formats) {
            QStringList patterns;
            for (const QString& pattern : each.format.patterns)
                patterns << QRegularExpression::wildcardToRegularExpression(pattern);
            m_names.emplace_back(patterns.join('|'), QRegularExpression::CaseInsensitiveOption);
        }
    }

    /// Returns the index of the first format that offers this name, or -1.
    int formatNamed(const QString& name) const {
        const auto found =
            std::ranges::find_if(m_names, [&](const QRegularExpression& each) { return each.match(name).hasMatch(); });
        return found == m_names.end() ? -1 : static_cast<int>(found - m_names.begin());
    }

private:
    std::vector<QRegularExpression> m_names;
};

/// What a walk through the folder finds. A file's format is only what its name suggests.
struct Walk {
    QStringList folders;
    std::vector<ListedFile> candidates;
    QSet<QString> files;
    QSet<QString> filled; ///< The folders that hold anything.
};

Result<Walk> walkThrough(const QString& folder, const ProjectFormats& formats, const std::stop_token& stop) {
    if (const QFileInfo info(folder); !info.isDir() || !info.isReadable())
        return failure(Tr::tr("The folder %1 cannot be read.").arg(QDir::toNativeSeparators(folder)));
    const NameMatcher names(formats);
    Walk walk;
    QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entries.hasNext() && !stop.stop_requested()) {
        if (walk.files.size() + walk.folders.size() >= kMostProjectEntries)
            return failure(Tr::tr("%1 holds more than %2 files and folders. Open a smaller one.")
                               .arg(QDir::toNativeSeparators(folder), QLocale().toString(kMostProjectEntries)));
        const QFileInfo entry = entries.nextFileInfo();
        walk.filled << entry.path();
        if (entry.isDir()) {
            if (!entry.isSymLink())
                walk.folders << entry.filePath();
            continue;
        }
        walk.files << entry.filePath();
        const int format = names.formatNamed(entry.fileName());
        if (format >= 0 || (entry.suffix().isEmpty() && entry.size() <= kLargestReadOnSpec))
            walk.candidates.push_back({entry.filePath(), format, entry.size()});
    }
    return walk;
}

QString stampOf(const QString& path, const Files& files) {
    const QString stamp = fileStamp(path);
    const Result<Text> open = files.isOpen(path) ? files.read(path) : failure({});
    // Hashing a large mesh after each edit would cost more than its thumbnail is worth.
    return open && open->size() <= limits::kTextBytes ? QString(stamp + ' ' + QString::number(qHash(open->bytes())))
                                                      : stamp;
}

/// Settles the file's format, which becomes -1 if it is no level, and reads its titles and references.
void readInto(ListedFile& file, const ProjectFormats& formats, const Files& files) {
    const bool isBulky = file.format >= 0 && formats[file.format].format.sizeLimit > limits::kTextBytes;
    if (isBulky && file.size > kLargestReadOnSpec)
        return;
    const Result<Text> text = files.read(file.path);
    // One that cannot be read is listed if its name shows it to be a level. Its check then tells why.
    file.format = formatOf(file.path, text.value_or(Text()), formats);
    if (!text || file.format < 0 || !formats[file.format].read)
        return;
    const std::shared_ptr<const ProjectFile> contents = formats[file.format].read({file.path, {*text, {}}, files});
    file.titles = contents->titles();
    for (const Reference& reference : contents->references())
        file.referred << reference.path;
    file.referred.removeDuplicates();
}

void addNamedFiles(FolderListing& listing, QSet<QString> unlisted) {
    QStringList named;
    for (const ListedFile& file : listing.files) {
        unlisted.remove(file.path);
        named << file.referred;
    }
    for (const QString& path : std::as_const(named)) {
        if (unlisted.remove(path))
            listing.files.push_back({.path = path, .stamp = fileStamp(path)});
    }
}

} // namespace

Result<FolderListing> listFolder(const QString& folder, const ProjectFormats& formats, const Files& files,
                                 const FolderListing& earlier, const std::stop_token& stop) {
    Result<Walk> walk = walkThrough(folder, formats, stop);
    if (!walk)
        return failure(walk.error());
    QHash<QString, const ListedFile*> known;
    for (const ListedFile& file : earlier.files)
        known.insert(file.path, &file);
    // A name may lead to another file than before, in another letter case, once a missing one has turned up.
    const auto isUnchanged = [&](const ListedFile& file, const ListedFile* before) {
        return before && before->format >= 0 && before->stamp == file.stamp &&
               std::ranges::all_of(before->referred, [&](const QString& path) {
                   return walk->files.contains(path) || !isWithin(path, folder);
               });
    };
    inParallel(static_cast<int>(walk->candidates.size()), coreCount(), [&](int index) {
        ListedFile& file = walk->candidates[index];
        file.stamp = stampOf(file.path, files);
        if (const ListedFile* before = known.value(file.path); isUnchanged(file, before))
            file = *before;
        else if (earlier.foreign.value(file.path) == file.stamp)
            file.format = -1;
        else
            readInto(file, formats, files);
        return !stop.stop_requested();
    });

    FolderListing listing{.folder = folder, .folders = walk->folders};
    for (ListedFile& file : walk->candidates) {
        if (file.format >= 0)
            listing.files.push_back(std::move(file));
        else
            listing.foreign.insert(file.path, file.stamp);
    }
    addNamedFiles(listing, walk->files);
    std::ranges::sort(listing.files, {}, &ListedFile::path);
    listing.folders.sort();
    listing.emptyFolders = listing.folders;
    listing.emptyFolders.removeIf([&](const QString& each) { return walk->filled.contains(each); });
    return listing;
}

int formatOf(const QString& path, const Text& text, const ProjectFormats& formats) {
    const QString name = QFileInfo(path).fileName();
    int best = -1;
    Likeness surest = Likeness::Fallback;
    for (int index = 0; index < std::ssize(formats) && surest != Likeness::Certain; ++index) {
        if (const Likeness likeness = formats[index].format.recognise(name, text); likeness > surest) {
            best = index;
            surest = likeness;
        }
    }
    return best;
}

Result<LevelFile> readLevelFile(const QString& path, const Format& format, const Files& files) {
    const Result<Source> source = files.isOpen(path)
                                      ? files.read(path).map([](const Text& text) { return Source{text, {}}; })
                                      : readSource(path, format.sizeLimit);
    return source.map([&](const Source& read) { return LevelFile{path, read, files}; });
}

QStringList referrersOf(const QStringList& paths, const FolderListing& listing) {
    const auto isAmong = [&](const QString& path) {
        return std::ranges::any_of(paths, [&](const QString& each) { return isWithin(path, each); });
    };
    QStringList referrers;
    for (const ListedFile& file : listing.files) {
        if (std::ranges::any_of(file.referred, isAmong) && !isAmong(file.path))
            referrers << file.path;
    }
    return referrers;
}

} // namespace triptych
