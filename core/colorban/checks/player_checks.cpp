#include "core/colorban/checks/player_checks.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/image_lines.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/rules/rules_in_words.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::colorban {
namespace {

Fix sequenceFix(const QString& label, const CollectionSnapshot& snapshot,
                const std::function<void(EditSequence&)>& change) {
    return {label, [snapshot, change] {
                EditSequence sequence(snapshot);
                change(sequence);
                return sequence.edits().value_or(Edits());
            }};
}

/// A file of plain Sokoban levels is for other programs, unless it lies in the player's folder.
bool needsItsGameNamed(const CollectionSnapshot& snapshot) {
    const Collection& collection = snapshot.collection();
    bool forPlayer = collection.envelope()->exists() || !pathFromRoot(snapshot).isEmpty();
    bool usesCollectionAlbum = false;
    for (int index = 0; index < collection.size(); ++index) {
        forPlayer = forPlayer || !collection.map(index).isPlain();
        usesCollectionAlbum = usesCollectionAlbum || collection.map(index).setting("context_akey").isEmpty();
    }
    const jwon::Value& top = collection.envelope()->top;
    const bool named = namedAlbum(top).exists() || ownGamePath(snapshot, snapshot.albumKey()) == QStringList() ||
                       (top["collection"].exists() && top["albums"].exists());
    return forPlayer && usesCollectionAlbum && !named && !listingAlbums(snapshot).contains(snapshot.albumKey());
}

/// The place where the file first names that album. It is empty if the file does not name it.
Span spanOfAlbumName(const CollectionSnapshot& snapshot, const QString& key) {
    const Collection& collection = snapshot.collection();
    if (const jwon::Value& named = namedAlbum(collection.envelope()->top); named.text() == key)
        return named.span;
    for (int index = 0; index < collection.size(); ++index) {
        if (const KeyValue* line = findKey(collection.map(index).settings, "context_akey"); line && line->value == key)
            return line->line.span.shifted(collection.spanOf(index).begin);
    }
    return {};
}

void checkAlbumsLoad(const CollectionSnapshot& snapshot, Problems& problems) {
    const QString& own = snapshot.albumKey();
    const auto nameAlbum = [own](EditSequence& sequence) { setCollectionAlbum(sequence, own); };
    if (snapshot.catalogue().album(own) && needsItsGameNamed(snapshot))
        problems.push_back(
            warning("no-game",
                    Tr::tr("This collection names no game, so the real game plays it as Whirly. Name “%1”.").arg(own),
                    {}, {}, {sequenceFix(Tr::tr("Name the game"), snapshot, nameAlbum)}));
    for (const QString& key : usedAlbums(snapshot)) {
        const Span span = spanOfAlbumName(snapshot, key);
        if (span.isEmpty() || !snapshot.catalogue().album(key) || playerHasAlbum(snapshot, key))
            continue;
        problems.push_back(warning(
            "album-not-loaded",
            Tr::tr("The real game has not loaded an album “%1”, and halts here. Define it in this file.").arg(key),
            span, {}, {sequenceFix(Tr::tr("Define the album"), snapshot, [key](EditSequence& sequence) {
                defineForPlayer(sequence, key);
                markChosen(sequence);
            })}));
    }
    QStringList listers = listingAlbums(snapshot);
    listers.removeAll(own);
    if (!listers.isEmpty() && snapshot.collection().size() > 0 && lacksChosenMark(snapshot))
        problems.push_back(warning("listed-elsewhere",
                                   Tr::tr("The album “%1” lists this collection, which moves itself to “%2”. The real "
                                          "game fails on that unless the collection is marked as chosen.")
                                       .arg(listers.front(), own),
                                   spanOfAlbumName(snapshot, own), {},
                                   {sequenceFix(Tr::tr("Mark it as chosen"), snapshot, nameAlbum)}));
}

QString noRulesMessage(const Dress& dress) {
    return Tr::tr("The dress “%1” does not say its rules, so the real game shows those of another game.")
        .arg(dress.key);
}

QString noTitleMessage(const Dress& dress) {
    return Tr::tr("The dress “%1” has no title for the real game to show.").arg(dress.key);
}

QString hiddenPageMessage(const Dress& dress) {
    return Tr::tr("In the dress “%1”, the board's background hides the page's image.").arg(dress.key);
}

void checkOwnDresses(const CollectionSnapshot& snapshot, const Album& album, Problems& problems) {
    const std::optional<QStringList> path = ownAlbumPath(snapshot, album);
    if (!path)
        return;
    const jwon::Value& definition = snapshot.collection().envelope()->top.at(*path);
    const auto describe = [key = album.key](EditSequence& sequence) { describeDresses(sequence, key); };
    for (const Dress& dress : albumDressList(snapshot.catalogue(), album).dresses) {
        const jwon::Value& written = definition["dresses"][dress.key];
        const jwon::Value& place = written.exists() ? written : definition;
        const Span span{place.span.begin, place.span.begin + 1};
        if (dress.isSkipped())
            continue;
        if (lacksRulesText(snapshot.catalogue(), album, dress))
            problems.push_back(warning("no-rules-text", noRulesMessage(dress), span, {},
                                       {sequenceFix(Tr::tr("Write the rules in words"), snapshot, describe)}));
        if (written.exists() && lacksTitle(snapshot.catalogue(), album, dress))
            problems.push_back(warning("no-dress-title", noTitleMessage(dress), span, {},
                                       {sequenceFix(Tr::tr("Give it a title"), snapshot, describe)}));
        if (written.at({"style", "parent", "backgroundImage"}).exists() && hidesPageImage(dress))
            problems.push_back(warning("hidden-page-image", hiddenPageMessage(dress), span, {},
                                       {{Tr::tr("Show the image on the board"), [snapshot, album, dress] {
                                             return setDressField(snapshot, {-1, album}, dress.key, Scope::Album,
                                                                  dress_field::kBoardImage,
                                                                  dress.text(dress_field::kPageImage))
                                                 .value_or(Edits());
                                         }}}));
    }
}

void checkAlbumOffered(const CollectionSnapshot& snapshot, Problems& problems) {
    const Collection& collection = snapshot.collection();
    const QString path = pathFromRoot(snapshot);
    const Edits note = noteAlbumAddress(collection, path);
    for (const jwon::Value& album : collection.envelope()->top["albums"].members()) {
        if (note.empty() || collection.size() > 0 || album["collections"].items.empty() || comesWithPlayer(album.key))
            continue;
        problems.push_back(warning("album-not-offered",
                                   Tr::tr("The real game's front page does not offer this album. Its address is "
                                          "index_dev.htm%1")
                                       .arg(albumQuery(path)),
                                   {album.begin, album.span.begin}, {},
                                   {Fix::of(Tr::tr("Note the address in the file"), note)}));
        return;
    }
}

void checkMapDress(const Examined& examined, const Dress& dress, Problems& problems) {
    const Catalogue& catalogue = examined.snapshot.catalogue();
    const int own = dress.mapDress;
    const auto report = [&](const char* code, const QString& message, const QString& label, const QByteArray& key,
                            const QString& value) {
        problems.push_back(warning(code, message, examined.map.dresses[own].opening.span, {},
                                   {examined.fix(label, [=](const Collection& collection, int index) {
                                       return setDressDirective(collection, index, own, key, value);
                                   })}));
    };
    if (lacksRulesText(catalogue, examined.level.album, dress))
        report("no-rules-text", noRulesMessage(dress), Tr::tr("Write the rules in words"), "rules",
               rulesInWords(examined.level.game));
    if (lacksTitle(catalogue, examined.level.album, dress))
        report("no-dress-title", noTitleMessage(dress), Tr::tr("Give it a title"), "title", titleOfKey(dress.key));
    if (dress.fields.value(dress_field::kPageImage).origin == Origin::Map && hidesPageImage(dress))
        report("hidden-page-image", hiddenPageMessage(dress), Tr::tr("Show the image on the board"), "back_image",
               dress.text(dress_field::kPageImage));
}

void checkImagesBeside(const Examined& examined, Problems& problems) {
    for (const ImageLine& line : imageLinesOf(examined.map)) {
        const QString& root = examined.snapshot.root();
        // The player looks for it at the root, and may find it there.
        if (!line.file.startsWith("//") || examined.snapshot.files().exists(root + line.file.sliced(1)))
            continue;
        const QString path = QDir::cleanPath(QFileInfo(pathFromRoot(examined.snapshot)).path() + line.file);
        problems.push_back(
            warning("listed-image",
                    Tr::tr("In a collection that an album lists, the real game does not find %1. Write %2.")
                        .arg(line.file, path),
                    line.span, {}, {Fix::of(Tr::tr("Name it from the root"), {line.naming(path)})}));
    }
}

void checkPlaypathTitles(const Examined& examined, Problems& problems) {
    const std::vector<Playpath>& playpaths = examined.map.playpaths;
    for (int number = 0; number < std::min<int>(static_cast<int>(playpaths.size()), limits::kProblemsOfAKind);
         ++number) {
        const Playpath& playpath = playpaths[number];
        // One that opens with its counts has them as its title.
        if (playpath.bare || !playpath.title.isEmpty() ||
            (playpath.claim && playpath.claim->line.begin == playpath.span.begin))
            continue;
        const QString title = playpath.claim ? Tr::tr("Solution") : Tr::tr("Moves %1").arg(number + 1);
        problems.push_back(warning(
            "no-playpath-title", Tr::tr("This has no title, so the real game lists it as “Playpath %1”.").arg(number),
            lineAt(examined.map.bytes, playpath.span.begin).span, {},
            {examined.fix(Tr::tr("Give it a title"), [=](const Collection& collection, int index) {
                return retitlePlaypath(collection, index, number, title);
            })}));
    }
}

void checkBackslashes(const Map& map, const std::vector<KeyValue>& fields, Problems& problems) {
    for (const KeyValue& field : fields) {
        const QByteArrayView line = field.line.span.in(map.bytes);
        if (field.byMacro || !line.startsWith(":::") || !line.contains(R"(\\n)") || !field.value.contains(R"(\n)"))
            continue;
        problems.push_back(warning(
            "backslash-n", Tr::tr("The real game turns a backslash and an “n” into a line break, even when escaped."),
            field.line.span, {},
            {Fix::of(Tr::tr("Keep the two apart"), {{field.line.span, directiveText(field.key, field.value)}})}));
    }
}

} // namespace

Problems checkFileForPlayer(const CollectionSnapshot& snapshot) {
    const jwon::Envelope& envelope = *snapshot.collection().envelope();
    Problems problems;
    if (envelope.exists() && !envelope.top.exists())
        return problems;
    checkAlbumsLoad(snapshot, problems);
    checkAlbumOffered(snapshot, problems);
    QStringList albums = usedAlbums(snapshot);
    for (const jwon::Value& album : envelope.top["albums"].members())
        albums << album.key;
    albums.removeDuplicates();
    for (const QString& key : std::as_const(albums)) {
        if (const std::optional<Album> album = snapshot.catalogue().album(key))
            checkOwnDresses(snapshot, *album, problems);
    }
    return problems;
}

Problems checkMapForPlayer(const Examined& examined, const DressList& dresses, bool listed) {
    Problems problems;
    for (const Dress& dress : dresses.dresses) {
        if (dress.mapDress >= 0 && !dress.isSkipped() && examined.level.gameFault.isEmpty())
            checkMapDress(examined, dress, problems);
    }
    if (listed)
        checkImagesBeside(examined, problems);
    checkPlaypathTitles(examined, problems);
    checkBackslashes(examined.map, examined.map.credits, problems);
    for (const MapDress& dress : examined.map.dresses)
        checkBackslashes(examined.map, dress.keyValues, problems);
    return problems;
}

} // namespace triptych::colorban
