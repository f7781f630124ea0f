#include "core/colorban/authoring/dress_edits.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/rules/rules_in_words.h"
#include "core/colorban/writer/map_rewriter.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

const QString kCreditPrefix = "credits.";

Dress dressNow(const CollectionSnapshot& snapshot, const Site& site, const QString& key) {
    const DressList dressList = dressListOf(snapshot, site);
    const int index = dressList.indexOf(key);
    return index < 0 ? Dress{key} : dressList.dresses[index];
}

bool albumHas(const CollectionSnapshot& snapshot, const Site& site, const QString& key) {
    return albumDressList(snapshot.catalogue(), site.album).indexOf(key) >= 0;
}

/// Empty if the file has no album of its own.
QStringList ownDressPath(const CollectionSnapshot& snapshot, const Site& site, const QString& key) {
    const std::optional<QStringList> album = ownAlbumPath(snapshot, site.album);
    return album ? *album + QStringList{"dresses", key} : QStringList();
}

bool ownAlbumStates(const CollectionSnapshot& snapshot, const Site& site, const QString& key,
                    const QStringList& member = {}) {
    const QStringList dress = ownDressPath(snapshot, site, key);
    return !dress.isEmpty() && snapshot.collection().envelope()->top.at(dress + member).exists();
}

/// An album holds its definition, which each step may replace.
void follow(const EditSequence& sequence, Site& site) {
    if (site.album.definition.value)
        site.album = sequence.snapshot().catalogue().album(site.album.key).value_or(site.album);
}

QVariant typedValue(const QString& field, const QString& value) {
    if (field == "chosen" || field == "skip")
        return value == "true";
    return field.startsWith("tile.") ? QVariant(value.toDouble()) : QVariant(value);
}

void writeLine(EditSequence& sequence, int map, int dress, const QString& field, const QString& value) {
    const QString images = dress_field::kImagePrefix;
    if (field.startsWith(images)) {
        sequence.apply(setDressImage(sequence.collection(), map, dress, field.sliced(images.size()), value));
        return;
    }
    const QString key = field == dress_field::kBoardImage  ? "back_image"
                        : field == dress_field::kPageImage ? "center_image"
                                                           : field.section('.', -1);
    sequence.apply(setDressDirective(sequence.collection(), map, dress, key.toUtf8(), value));
}

void removeLine(EditSequence& sequence, const Site& site, const QString& key, const QString& field) {
    if (const int own = dressNow(sequence.snapshot(), site, key).mapDress; own >= 0)
        writeLine(sequence, site.map, own, field, {});
}

void setInMap(EditSequence& sequence, const Site& site, const QString& key, const QString& field,
              const QString& value) {
    if (const Dress dress = dressNow(sequence.snapshot(), site, key); dress.mapDress < 0) {
        // A map dress is on offer unless it says otherwise.
        sequence.apply(addDress(sequence.collection(), site.map, key, {{"skip", dress.isSkipped() ? "true" : ""}}));
    }
    if (const int own = dressNow(sequence.snapshot(), site, key).mapDress; own >= 0)
        writeLine(sequence, site.map, own, field, field == "skip" && value == "false" ? QString() : value);
    if (field != "chosen" || value != "true")
        return;
    for (const Dress& other : dressListOf(sequence.snapshot(), site).dresses) {
        if (other.key != key && other.fields.value(field).origin == Origin::Map)
            removeLine(sequence, site, other.key, field);
    }
}

void copyToAlbum(EditSequence& sequence, const QStringList& path, const Dress& from,
                 const std::function<bool(const DressValue&)>& wanted) {
    for (auto field = from.fields.begin(); field != from.fields.end(); ++field) {
        if (wanted(*field) && !QStringList{"chosen", "skip", kParentField}.contains(field.key()))
            sequence.set(path + field.key().split('.'), typedValue(field.key(), field->text));
    }
}

void setInAlbum(EditSequence& sequence, Site& site, const QString& key, const QString& field, const QString& value) {
    const Dress before = dressNow(sequence.snapshot(), site, key);
    const bool onlyInMap = !albumHas(sequence.snapshot(), site, key);
    const QStringList dresses = makeAlbumOwn(sequence, site) << "dresses";
    const QStringList path = dresses + QStringList{key};
    // The album's other maps must not come to offer a dress of this one's.
    if (onlyInMap)
        sequence.set(path + QStringList{"skip"}, true);
    // A parent would cover what the album says, so the album's dress takes its place.
    if (before.fields.contains(kParentField)) {
        copyToAlbum(sequence, path, before, [](const DressValue& from) { return from.origin == Origin::Parent; });
        removeLine(sequence, site, key, kParentField);
    }
    sequence.set(path + field.split('.'), typedValue(field, value));
    follow(sequence, site);
    if (before.fields.value(field).origin == Origin::Map)
        removeLine(sequence, site, key, field);
    if (field != "chosen" || value != "true")
        return;
    // A dress that the album skips cannot be its choice.
    if (dressNow(sequence.snapshot(), {-1, site.album}, key).isSkipped())
        sequence.set(path + QStringList{"skip"}, false);
    for (const Dress& other : albumDressList(sequence.snapshot().catalogue(), site.album).dresses) {
        if (other.key != key && other.flag(field))
            sequence.set(dresses + QStringList{other.key, field}, false);
    }
}

void setInScope(EditSequence& sequence, Site& site, const QString& key, Scope scope, const QString& field,
                const QString& value) {
    const bool needsMap = field == kParentField || (isImageField(field) && value.startsWith("//"));
    if (site.map >= 0 && fitsInMap(field) && (scope == Scope::Map || needsMap))
        setInMap(sequence, site, key, field, value);
    else
        setInAlbum(sequence, site, key, field, value);
}

/// Gives a dress of the site the title and the rules in words that the original player needs.
void describeDress(EditSequence& sequence, Site& site, const QString& key, Scope scope) {
    follow(sequence, site);
    const Catalogue catalogue = sequence.snapshot().catalogue();
    const Dress dress = dressNow(sequence.snapshot(), site, key);
    const bool needsRules = lacksRulesText(catalogue, site.album, dress);
    setInScope(sequence, site, key, scope, kCreditPrefix + "title", titleOfKey(key));
    if (const Result<Game> game = catalogue.game(site.album.gameKey); game && needsRules)
        setInScope(sequence, site, key, scope, "rules", rulesInWords(*game));
}

bool namesOneAlbum(const CollectionSnapshot& snapshot) {
    return usedAlbums(snapshot).size() == 1 && snapshot.collection().map(0).setting("context_akey").isEmpty();
}

/// Makes the map's own dress name these images, by their fields, in place of those that it named.
Edits imageLineEdits(const Collection& collection, int map, const Dress& dress, const QMap<QString, QString>& images) {
    Edits edits;
    QByteArrayList added;
    for (auto image = images.begin(); image != images.end(); ++image) {
        const QByteArray line = image.key() == dress_field::kBoardImage
                                    ? directiveText("back_image", *image)
                                    : directiveText("image", image.key().section('.', -1) + '=' + *image);
        if (const DressValue old = dress.fields.value(image.key()); old.origin == Origin::Map)
            edits.push_back({old.line, line});
        else
            added << line;
    }
    if (!added.isEmpty())
        edits.push_back(
            MapRewriter(collection, map).linesAt(collection.map(map).dresses[dress.mapDress].span.end, added));
    return collection.placed(map, edits);
}

Result<> checkDressKey(const CollectionSnapshot& snapshot, const Site& site, const QString& key) {
    if (dressListOf(snapshot, site).indexOf(key) >= 0)
        return failure(Tr::tr("There is a dress “%1” already.").arg(key));
    return checkNewKey(key);
}

/// Makes the map's own dresses follow the album's dress to its new key.
Edits renamedInMap(const Collection& collection, int map, const QString& from, const QString& to) {
    Edits edits;
    const std::vector<MapDress>& dresses = collection.map(map).dresses;
    for (int own = 0; own < std::ssize(dresses); ++own) {
        if (dresses[own].key == from)
            append(edits, renameDress(collection, map, own, to));
        if (const KeyValue* parent = findKey(dresses[own].keyValues, kParentField); parent && parent->value == from)
            append(edits, collection.placed(map, Edits{{parent->line.span, directiveText(kParentField, to)}}));
    }
    return edits;
}

} // namespace

DressList dressListOf(const CollectionSnapshot& snapshot, const Site& site) {
    const DressList album = albumDressList(snapshot.catalogue(), site.album);
    return site.map < 0 ? album : mapDressList(album, snapshot.collection().map(site.map));
}

bool fitsInMap(const QString& field) {
    if (field.startsWith(kCreditPrefix))
        return isCreditKey(field.sliced(kCreditPrefix.size()).toUtf8());
    return isImageField(field) || !field.contains('.');
}

bool isImageField(const QString& field) {
    return field.startsWith(dress_field::kImagePrefix) || field == dress_field::kBoardImage ||
           field == dress_field::kPageImage;
}

Result<Edits> setDressField(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                            const QString& field, const QString& value) {
    EditSequence sequence(snapshot);
    setInScope(sequence, site, key, scope, field, value);
    // The original player shows no page round the board, and the board's own background would cover this image.
    if (field == dress_field::kPageImage)
        setInScope(sequence, site, key, scope, dress_field::kBoardImage, value);
    return sequence.edits();
}

Result<Edits> setImagesOfAllMaps(const CollectionSnapshot& snapshot, const QMap<QString, QString>& images) {
    EditSequence sequence(snapshot);
    // Only a map can name an image that lies beside the collection.
    const bool inAlbums = std::ranges::none_of(images, [](const QString& path) { return path.startsWith("//"); });
    if (inAlbums && snapshot.collection().size() > 0 && namesOneAlbum(snapshot)) {
        Site site{0, snapshot.level(0).album};
        const QString key = albumDressList(snapshot.catalogue(), site.album).shown().key;
        const QStringList dress = makeAlbumOwn(sequence, site) << "dresses" << key;
        for (auto image = images.begin(); image != images.end(); ++image)
            sequence.set(dress + image.key().split('.'), *image);
    }
    const auto changeMaps = [&](const std::function<Edits(const Collection&, int, const Dress&)>& change) {
        const CollectionSnapshot now = sequence.snapshot();
        Edits edits;
        for (int map = 0; map < now.collection().size(); ++map) {
            const Dress shown = dressListOf(now, {map, now.level(map).album}).shown();
            if (std::any_of(images.keyValueBegin(), images.keyValueEnd(),
                            [&](const auto& image) { return shown.text(image.first) != image.second; }))
                append(edits, change(now.collection(), map, shown));
        }
        sequence.apply(edits);
    };
    changeMaps([](const Collection& collection, int map, const Dress& shown) {
        return shown.mapDress < 0 ? addDress(collection, map, shown.key) : Edits();
    });
    changeMaps([&](const Collection& collection, int map, const Dress& shown) {
        return shown.mapDress < 0 ? Edits() : imageLineEdits(collection, map, shown, images);
    });
    return sequence.edits();
}

Result<Edits> setDressSkin(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                           const QString& skin) {
    const Dress before = dressNow(snapshot, site, key);
    const QString folder = "def/skins/" + skin + '/';
    const auto exists = [&](const QString& path) { return snapshot.files().exists(snapshot.root() + '/' + path); };
    EditSequence sequence(snapshot);
    setInScope(sequence, site, key, scope, dress_field::kSkin, skin);
    for (const QString& field : before.fields.keys()) {
        const QString name = before.text(field);
        if (!isImageField(field) || name.isEmpty() || name.contains('/') || exists(folder + name))
            continue;
        const QString usual = folder + field.section('.', -1) + ".png";
        setInScope(sequence, site, key, scope, field, exists(usual) ? usual : before.background(field).path);
    }
    return sequence.edits();
}

bool isOverridden(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress, const QString& field) {
    const DressValue value = dress.fields.value(field);
    if (value.origin == Origin::Map)
        return value.line != snapshot.collection().map(site.map).dresses[dress.mapDress].opening.span;
    return value.origin != Origin::Parent && ownAlbumStates(snapshot, site, dress.key, field.split('.'));
}

Result<Edits> resetDressField(const CollectionSnapshot& snapshot, const Site& site, const QString& key,
                              const QString& field) {
    EditSequence sequence(snapshot);
    const Dress dress = dressNow(snapshot, site, key);
    if (dress.fields.value(field).origin != Origin::Map) {
        if (const QStringList path = ownDressPath(snapshot, site, key); !path.isEmpty())
            sequence.remove(path + field.split('.'), path.size());
        return sequence.edits();
    }
    removeLine(sequence, site, key, field);
    // A map dress that says nothing, over a dress that is on offer anyway, is of no use.
    const Dress inherited = dressNow(snapshot, {-1, site.album}, key);
    if (sequence.collection().map(site.map).dresses[dress.mapDress].keyValues.empty() && !inherited.fields.isEmpty() &&
        !inherited.isSkipped())
        sequence.apply(removeDress(sequence.collection(), site.map, dress.mapDress));
    return sequence.edits();
}

Result<Edits> newDress(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                       const Dress* original) {
    EditSequence sequence(snapshot);
    sequence.apply(checkDressKey(snapshot, site, key).map([] { return Edits(); }));
    if (site.map < 0 || scope == Scope::Album) {
        const QStringList path = makeAlbumOwn(sequence, site) << "dresses" << key;
        sequence.set(path, jwon::Value::object());
        if (original) {
            copyToAlbum(sequence, path, *original, [](const DressValue& from) {
                return from.origin != Origin::Base && from.origin != Origin::Game && !from.text.startsWith("//");
            });
        }
        describeDress(sequence, site, key, Scope::Album);
        return sequence.edits();
    }
    sequence.apply(addDress(snapshot.collection(), site.map, key));
    if (!sequence.edits())
        return sequence.edits();
    if (original && albumHas(snapshot, site, original->key))
        setInMap(sequence, site, key, kParentField, original->key);
    const QMap<QString, DressValue> copied = original ? original->fields : QMap<QString, DressValue>();
    for (auto field = copied.begin(); field != copied.end(); ++field) {
        if (field->origin == Origin::Map && field.key() != "chosen" && field.key() != "skip")
            setInMap(sequence, site, key, field.key(), field->text);
    }
    describeDress(sequence, site, key, Scope::Map);
    return sequence.edits();
}

bool isOwnDress(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress) {
    return dress.mapDress >= 0 || ownAlbumStates(snapshot, site, dress.key);
}

Result<Edits> changeDressKey(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress,
                             const QString& key) {
    if (const Result<> free = checkDressKey(snapshot, site, key); !free)
        return failure(free.error());
    const Collection& collection = snapshot.collection();
    EditSequence sequence(snapshot);
    if (ownAlbumStates(snapshot, site, dress.key)) {
        const QStringList path = ownDressPath(snapshot, site, dress.key);
        const jwon::Value& member = sequence.top().at(path);
        Edits edits{{{member.begin, member.span.begin}, '"' + key.toUtf8() + "\": "}};
        for (int map = 0; map < collection.size(); ++map) {
            if (!collection.map(map).dresses.empty() && snapshot.level(map).album.key == site.album.key)
                append(edits, renamedInMap(collection, map, dress.key, key));
        }
        sequence.apply(edits);
        // What it had from a dress of its old key further up would otherwise stay behind.
        copyToAlbum(
            sequence, ownDressPath(snapshot, site, key), dressNow(snapshot, {-1, site.album}, dress.key),
            [&](const DressValue& from) { return from.origin == Origin::Album && from.source != site.album.key; });
    } else if (dress.mapDress >= 0) {
        sequence.apply(renameDress(collection, site.map, dress.mapDress, key));
        if (albumHas(snapshot, site, dress.key) && !dress.fields.contains(kParentField))
            setInMap(sequence, site, key, kParentField, dress.key);
    }
    return sequence.edits();
}

Result<Edits> deleteDress(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress) {
    EditSequence sequence(snapshot);
    if (dress.mapDress >= 0)
        sequence.apply(removeDress(snapshot.collection(), site.map, dress.mapDress));
    else if (const QStringList path = ownDressPath(snapshot, site, dress.key); !path.isEmpty())
        sequence.remove(path, path.size() - 2);
    return sequence.edits();
}

QString originLabel(const DressValue& value) {
    switch (value.origin) {
    case Origin::Base: return Tr::tr("Base dress");
    case Origin::Game: return Tr::tr("Game %1").arg(value.source);
    case Origin::Album: return Tr::tr("Album %1").arg(value.source);
    case Origin::Parent: return Tr::tr("Parent %1").arg(value.source);
    case Origin::Map: break;
    }
    return Tr::tr("This map");
}

} // namespace triptych::colorban
