#include "editor/colorban/share/collection_zip.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/publish/new_files.h"
#include "core/colorban/references/references.h"
#include "core/text/file_io.h"
#include "editor/colorban/render/map_image.h"
#include "editor/render/zip_export.h"

#include <QDirIterator>

namespace triptych::colorban {
namespace {

/// Follows a collection to all that it needs, which is more than it names: its albums are found by their keys, and
/// most images by their skin.
class CollectionPacker {
public:
    CollectionPacker(const QString& top, const Files& files) : m_packing(top, files) {}

    void add(const CollectionSnapshot& snapshot, const LevelFile& file, int depth = 0) {
        const QString solutionFile = QFileInfo(file.path).completeBaseName() + ".sol";
        References carried;
        References listed;
        for (const Reference& named : referencesIn(snapshot.collection(), snapshot.path())) {
            // A file from a stranger may name any file of this machine as an image, and that must not travel on.
            if (readImageBytes(named.path) || named.name.compare(solutionFile, Qt::CaseInsensitive) == 0)
                carried.push_back(named);
            else if (canBeListed(named.name))
                listed.push_back(named);
            else if (snapshot.collection().size() == 0)
                m_packing.noteMissing(named.name);
        }
        m_packing.addLevel(file, carried);
        for (const Reference& collection : listed) {
            // A file with maps of its own plays without the others that its envelope lists.
            if (snapshot.collection().size() == 0 || file.files.exists(collection.path))
                addCollection(snapshot, collection.path, collection.name, depth);
        }
        // A Sokoban file has no album and no dress.
        if (isSokobanFile(snapshot))
            return;

        QStringList albums = snapshot.catalogue().albumKeys();
        albums.removeIf(
            [&](const QString& key) { return !isOwn(snapshot, snapshot.catalogue().albumDefinition(key)); });
        for (const QString& key : std::as_const(albums))
            addAlbum(snapshot, key);
        for (int index = 0; index < snapshot.collection().size(); ++index)
            addMap(snapshot, index, depth);
    }

    Packing packing() && { return std::move(m_packing); }

private:
    void addCollection(const CollectionSnapshot& from, const QString& path, const QString& name, int depth) {
        if (m_packing.has(path) || depth > limits::kNesting)
            return;
        const Result<Source> source =
            from.files().isOpen(path) ? from.files().read(path).map([](const Text& text) { return Source{text, {}}; })
                                      : readSource(path);
        if (source)
            add(CollectionSnapshot(Collection(source->text), path, from.files(), {.root = from.root()}),
                {path, *source, from.files()}, depth + 1);
        else
            m_packing.noteMissing(name);
    }

    void addDefinition(const CollectionSnapshot& snapshot, const Definition& definition) {
        if (!definition.file.isEmpty() && !isOwn(snapshot, definition))
            m_packing.addFile(definition.file, QFileInfo(definition.file).fileName());
    }

    void addAlbum(const CollectionSnapshot& snapshot, const QString& key) {
        const Catalogue& catalogue = snapshot.catalogue();
        if (m_seen.contains("album " + key))
            return;
        m_seen.insert("album " + key);
        const std::optional<Album> album = catalogue.album(key);
        if (!album)
            return;
        addDefinition(snapshot, album->definition);
        for (const Definition& game : catalogue.lineage(album->gameKey).value_or(std::vector<Definition>()))
            addDefinition(snapshot, game);
        addAlbum(snapshot, album->dressAlbum);
    }

    void addMap(const CollectionSnapshot& snapshot, int index, int depth) {
        const Map& map = snapshot.collection().map(index);
        const Level level = snapshot.level(index);
        addAlbum(snapshot, level.album.key);
        if (!level.gameFault.isEmpty())
            m_packing.noteMissing(map.setting("context_akey").isEmpty() ? snapshot.albumKey()
                                                                        : map.setting("context_akey"));
        if (map.borrowsBoard()) {
            addAlbum(snapshot, map.setting("akey"));
            if (const Result<MapAddress> lender = snapshot.referredTo(index); !lender)
                m_packing.noteMissing(map.setting("akey") + '/' + map.setting("ckey"));
            else if (!lender->inOwnFile)
                addCollection(snapshot, lender->path, lender->path, depth);
        }
        for (const Dress& dress : dressListOf(snapshot, {index, level.album}).dresses) {
            if (dress.isSkipped())
                continue;
            for (const Picture& picture : dress.picturesOf(level.board))
                addImage(snapshot, picture);
            for (const char* field : {dress_field::kBoardImage, dress_field::kPageImage})
                addImage(snapshot, dress.background(field));
        }
    }

    void addImage(const CollectionSnapshot& snapshot, const Picture& picture) {
        const QString file = pictureFile(picture.path, snapshot.root(), snapshot.path());
        if (picture.path.isEmpty() || isUrl(picture.path) || m_seen.contains(file + '\n' + picture.path))
            return;
        m_seen.insert(file + '\n' + picture.path);
        if (!file.isEmpty() && readImageBytes(file)) {
            m_packing.addFile(file, picture.path);
            addSkinCredits(QFileInfo(file).path() + "/credits");
        } else if (!comesWithGame(snapshot.catalogue(), picture)) {
            m_packing.noteMissing(picture.path);
        }
    }

    /// A skin's terms of use stand in this folder, and must go where its images go.
    void addSkinCredits(const QString& folder) {
        if (m_seen.contains(folder) || !folder.contains("/def/skins/"))
            return;
        m_seen.insert(folder);
        for (QDirIterator files(folder, QDir::Files | QDir::NoSymLinks); files.hasNext();) {
            const QString file = files.next();
            m_packing.addFile(file, files.fileName());
        }
    }

    Packing m_packing;
    QSet<QString> m_seen;
};

} // namespace

Result<PreparedExport> prepareCollectionZip(const MapsToShare& shared, const LevelFile& file, const QString& path) {
    const CollectionSnapshot& snapshot = shared.snapshot;
    const bool standsAlone = snapshot.root().isEmpty() || isSokobanFile(snapshot);
    CollectionPacker packer(standsAlone ? QFileInfo(file.path).path() : snapshot.root(), file.files);
    packer.add(snapshot, file);
    const Result<QImage> picture = shared.maps.empty() ? QImage()
                                                       : renderBoard(snapshot.level(shared.maps.front()).board,
                                                                     shared.lookOf(shared.maps.front()), kZipPicture);
    return prepareZip(std::move(packer).packing(), picture.value_or(QImage()), path);
}

} // namespace triptych::colorban
