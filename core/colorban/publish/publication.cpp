#include "core/colorban/publish/publication.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/early_format.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/publish/strict_envelope.h"
#include "core/colorban/publish/strict_map.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace triptych::colorban {
namespace {

/// The folder of `def/albums` for the collections that no album lists.
constexpr const char* kUnlistedFolder = "published";
constexpr const char* kCollectionName = "/maps.txt";
/// Enough hexadecimal digits to tell one author's files apart.
constexpr int kSourceDigits = 12;

/// The comment by which a later run knows its own file. It has a hash, so that it gives away no path of the author's.
QByteArray sourceMark(const CollectionSnapshot& source) {
    const QByteArray identity = source.path().isEmpty() ? QByteArray() : fileIdentity(source.path()).toUtf8();
    return "Published by Triptych, form 1, from source " +
           QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().first(kSourceDigits);
}

QString chooseFolder(const CollectionSnapshot& source, const PublishOptions& options, bool overwrite) {
    const QString name = QFileInfo(source.path()).baseName();
    const QString stem = QString("def/albums/%1/collections/%2")
                             .arg(options.album.isEmpty() ? kUnlistedFolder : options.album,
                                  name.isEmpty() ? "maps" : portableName(name));
    QString firstOther;
    for (int number = 1;; ++number) {
        QString folder = number == 1 ? stem : stem + '_' + QString::number(number);
        const QString file = options.root + '/' + folder + kCollectionName;
        if (!QFileInfo::exists(file))
            return overwrite && !firstOther.isEmpty() ? firstOther : folder;
        if (!source.path().isEmpty() && fileIdentity(file) == fileIdentity(source.path()))
            continue;
        if (readBytes(file).value_or(QByteArray()).startsWith("/{ " + sourceMark(source)))
            return folder;
        if (firstOther.isEmpty())
            firstOther = folder;
    }
}

/// The definitions that the player may have read before the published `file`: those that its page loads, and for a
/// listed collection those of its album and of that album's other collections.
Catalogue earlierDefinitions(const PublishOptions& options, const Album& lister, const QString& file) {
    QStringList paths{kFrontPageAlbums};
    if (!lister.definition.file.isEmpty())
        paths << QDir(options.root).relativeFilePath(lister.definition.file);
    for (const Listing& listing : lister.collections)
        paths << listing.path;
    paths.removeAll(file);
    Catalogue catalogue = Catalogue::builtIn();
    const auto add = [&](const QByteArray& bytes) {
        catalogue.add(std::make_shared<jwon::Envelope>(jwon::readEnvelope(bytes)), {});
    };
    for (const QString& path : std::as_const(paths))
        add(readBytes(options.root + '/' + path).value_or(QByteArray()));
    if (!options.album.isEmpty())
        add(R"(/{)"
            "\n"
            R"("albums": {")" +
            options.album.toUtf8() + "\": {}}\n/}");
    return catalogue;
}

QString whyUnplayable(const Level& level) {
    if (!level.fault().isEmpty())
        return level.fault();
    const bool hasHero =
        std::ranges::any_of(moversOf(level.board), [](const Mover& mover) { return mover.breed.race == Race::Hero; });
    return hasHero ? QString() : Tr::tr("This map has no hero. Place one.");
}

/// Lists the published collection in the album, which it defines if need be, and gives the query that opens it.
Result<> listPublication(Publication& publication, const CollectionSnapshot& source, const PublishOptions& options,
                         const Album& lister) {
    const QString ownFile = "def/albums/" + options.album + "/album.jwon.txt";
    publication.albumFile = lister.definition.value ? QDir(options.root).relativeFilePath(lister.definition.file)
                            : options.frontPage     ? kFrontPageAlbums
                                                    : ownFile;
    const QString file = options.root + '/' + publication.albumFile;
    const Result<Text> text = QFileInfo::exists(file) ? Files().read(file) : Text();
    if (!text)
        return failure(text.error());
    EditSequence sequence(CollectionSnapshot(Collection(*text), file, {}, {.root = options.root}));
    if (!lister.definition.value) {
        // The collection names its own album, so this one's game only labels it in the player's list.
        const QString game = source.catalogue().album(source.albumKey()).value_or(Album()).gameKey;
        const bool isKnown = Catalogue::builtIn().gameKeys().contains(game);
        define(sequence, "albums", options.album,
               jwon::Value::object({{"gkey", jwon::Value::of(isKnown ? game : kDefaultAlbum)},
                                    {"album_name", jwon::Value::of(titleOfKey(options.album))}}));
        describeDresses(sequence, options.album);
    }
    const auto listed = std::ranges::find(lister.collections, publication.file, &Listing::path);
    const QString title = source.collection().credit("title");
    if (listed == lister.collections.end())
        sequence.apply(listCollection(sequence.snapshot(), options.album, publication.file,
                                      title.isEmpty() ? publication.file.section('/', -2, -2) : title));
    publication.query =
        listedQuery(publication.albumFile, lister.key.isEmpty() ? Album{options.album} : lister, publication.file);
    return sequence.edits().map(
        [&](const Edits&) { publication.files.replace(publication.albumFile, sequence.collection().text().bytes()); });
}

Result<Album> listingAlbum(const PublishOptions& options) {
    if (options.album.isEmpty())
        return Album();
    if (const Result<> valid = checkNewKey(options.album); !valid)
        return failure(valid.error());
    const CollectionSnapshot player(Collection(), {}, {}, {.root = options.root});
    const Definition definition = player.catalogue().albumDefinition(options.album);
    if (definition.builtIn)
        return failure(Tr::tr("The album “%1” is part of the game's program, and takes no more collections. Name "
                              "another, such as “my_%1”.")
                           .arg(options.album));
    return definition.value ? player.catalogue().album(options.album).value_or(Album()) : Album();
}

} // namespace

QStringList Publication::warnings() const {
    QStringList lines = leftOut;
    if (!missing.isEmpty())
        lines << Tr::tr("These images were not found, so the built-in skin stands in: %1.").arg(missing.join(", "));
    return lines;
}

Result<Publication> planPublication(const CollectionSnapshot& source, const PublishOptions& options, bool overwrite) {
    const Result<Album> lister = listingAlbum(options);
    if (!lister)
        return failure(lister.error());
    EditSequence sequence(source);
    sequence.apply(modernizeEarlyCollection(source.collection()));
    settleEnvelope(sequence);
    if (const Result<Edits> settled = sequence.edits(); !settled)
        return failure(settled.error());
    const CollectionSnapshot& maps = sequence.snapshot();

    const QString folder = chooseFolder(source, options, overwrite);
    Publication publication{NewFiles(options.root), folder + kCollectionName};
    const StrictEnvelope envelope(maps, earlierDefinitions(options, *lister, publication.file),
                                  folder.section('/', -1));
    ImagePlacer images(maps, publication.files, folder, options.standIn);
    QByteArray text = envelope.text(sourceMark(source)) + strictHeaderText(maps.collection());
    QHash<QString, DressList> albumDresses;
    int published = 0;
    int opened = 0;
    for (int index = 0; index < maps.collection().size(); ++index) {
        const Level level = maps.level(index);
        if (const QString why = whyUnplayable(level); !why.isEmpty()) {
            publication.leftOut << Tr::tr("Map %1 is left out. %2").arg(index + 1).arg(why);
            continue;
        }
        if (!albumDresses.contains(level.album.key))
            albumDresses.insert(level.album.key, albumDressList(maps.catalogue(), level.album));
        const QString context = envelope.albumKey(maps.collection().map(index).setting("context_akey"));
        text += strictMapText(maps, index, albumDresses[level.album.key], context, images);
        opened = index <= options.firstMap ? published : opened;
        ++published;
    }
    if (published == 0)
        return failure((QStringList{Tr::tr("There is no map to publish.")} + publication.leftOut.mid(0, 1)).join(' '));
    if (!maps.catalogue().album(maps.albumKey()))
        return failure(Tr::tr("There is no album or game “%1”.").arg(maps.albumKey()));
    publication.missing = images.missing();
    publication.replaces = !publication.files.isFreeFor(publication.file, text);
    publication.files.replace(publication.file, text);
    publication.query = "?curl=//" + QString::fromLatin1(QUrl::toPercentEncoding(publication.file, "/"));
    if (!options.album.isEmpty()) {
        if (const Result<> listed = listPublication(publication, maps, options, *lister); !listed)
            return failure(listed.error());
    }
    if (opened > 0)
        publication.query += "&mix=" + QString::number(opened);
    return publication;
}

} // namespace triptych::colorban
