#include "core/colorban/authoring/dress_edits.h"

#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

const QString kCreditPrefix = "credits.";

Dress dressNow(const Setting& setting, const Site& site, const QString& key) {
    const Wardrobe wardrobe = wardrobeOf(setting, site);
    const int index = wardrobe.indexOf(key);
    return index < 0 ? Dress{key} : wardrobe.dresses[index];
}

bool albumHas(const Setting& setting, const Site& site, const QString& key) {
    return albumWardrobe(setting.catalogue(), site.album).indexOf(key) >= 0;
}

/// Empty if the file has no album of its own.
QStringList ownDressPath(const Setting& setting, const Site& site, const QString& key) {
    const std::optional<QStringList> album = ownAlbumPath(setting, site.album);
    return album ? *album + QStringList{"dresses", key} : QStringList();
}

bool ownAlbumStates(const Setting& setting, const Site& site, const QString& key, const QStringList& member = {}) {
    const QStringList dress = ownDressPath(setting, site, key);
    return !dress.isEmpty() && setting.collection().envelope()->top.at(dress + member).exists();
}

/// An album holds its definition, which each step may replace.
void follow(const Revision& revision, Site& site) {
    if (site.album.definition.value)
        site.album = revision.setting().catalogue().album(site.album.key).value_or(site.album);
}

QVariant typedValue(const QString& field, const QString& value) {
    if (field == "chosen" || field == "skip")
        return value == "true";
    return field.startsWith("tile.") ? QVariant(value.toDouble()) : QVariant(value);
}

void writeLine(Revision& revision, int map, int dress, const QString& field, const QString& value) {
    const QString images = dress_field::kImagePrefix;
    if (field.startsWith(images)) {
        revision.apply(setDressImage(revision.collection(), map, dress, field.sliced(images.size()), value));
        return;
    }
    const QString key = field == dress_field::kBoardImage  ? "back_image"
                        : field == dress_field::kPageImage ? "center_image"
                                                           : field.section('.', -1);
    revision.apply(setDressDirective(revision.collection(), map, dress, key.toUtf8(), value));
}

void removeLine(Revision& revision, const Site& site, const QString& key, const QString& field) {
    if (const int own = dressNow(revision.setting(), site, key).mapDress; own >= 0)
        writeLine(revision, site.map, own, field, {});
}

void setInMap(Revision& revision, const Site& site, const QString& key, const QString& field, const QString& value) {
    if (const Dress dress = dressNow(revision.setting(), site, key); dress.mapDress < 0) {
        // A map dress is on offer unless it says otherwise.
        revision.apply(addDress(revision.collection(), site.map, key, {{"skip", dress.isSkipped() ? "true" : ""}}));
    }
    if (const int own = dressNow(revision.setting(), site, key).mapDress; own >= 0)
        writeLine(revision, site.map, own, field, field == "skip" && value == "false" ? QString() : value);
    if (field != "chosen" || value != "true")
        return;
    for (const Dress& other : wardrobeOf(revision.setting(), site).dresses) {
        if (other.key != key && other.fields.value(field).origin == Origin::Map)
            removeLine(revision, site, other.key, field);
    }
}

void copyToAlbum(Revision& revision, const QStringList& path, const Dress& from,
                 const std::function<bool(const DressValue&)>& wanted) {
    for (auto field = from.fields.begin(); field != from.fields.end(); ++field) {
        if (wanted(*field) && !QStringList{"chosen", "skip", kParentField}.contains(field.key()))
            revision.set(path + field.key().split('.'), typedValue(field.key(), field->text));
    }
}

void setInAlbum(Revision& revision, Site& site, const QString& key, const QString& field, const QString& value) {
    const Dress before = dressNow(revision.setting(), site, key);
    const bool onlyInMap = !albumHas(revision.setting(), site, key);
    const QStringList dresses = makeAlbumOwn(revision, site) << "dresses";
    const QStringList path = dresses + QStringList{key};
    // The album's other maps must not come to offer a dress of this one's.
    if (onlyInMap)
        revision.set(path + QStringList{"skip"}, true);
    // A parent would cover what the album says, so the album's dress takes its place.
    if (before.fields.contains(kParentField)) {
        copyToAlbum(revision, path, before, [](const DressValue& from) { return from.origin == Origin::Parent; });
        removeLine(revision, site, key, kParentField);
    }
    revision.set(path + field.split('.'), typedValue(field, value));
    follow(revision, site);
    if (before.fields.value(field).origin == Origin::Map)
        removeLine(revision, site, key, field);
    if (field != "chosen" || value != "true")
        return;
    // A dress that the album skips cannot be its choice.
    if (dressNow(revision.setting(), {-1, site.album}, key).isSkipped())
        revision.set(path + QStringList{"skip"}, false);
    for (const Dress& other : albumWardrobe(revision.setting().catalogue(), site.album).dresses) {
        if (other.key != key && other.flag(field))
            revision.set(dresses + QStringList{other.key, field}, false);
    }
}

void setInScope(Revision& revision, Site& site, const QString& key, Scope scope, const QString& field,
                const QString& value) {
    const bool needsMap = field == kParentField || (isImageField(field) && value.startsWith("//"));
    if (site.map >= 0 && fitsInMap(field) && (scope == Scope::Map || needsMap))
        setInMap(revision, site, key, field, value);
    else
        setInAlbum(revision, site, key, field, value);
}

Result<> checkDressKey(const Setting& setting, const Site& site, const QString& key) {
    if (wardrobeOf(setting, site).indexOf(key) >= 0)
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
        if (const Field* parent = findField(dresses[own].fields, kParentField); parent && parent->value == from)
            append(edits, collection.placed(map, Edits{{parent->line.span, directiveText(kParentField, to)}}));
    }
    return edits;
}

} // namespace

Wardrobe wardrobeOf(const Setting& setting, const Site& site) {
    const Wardrobe album = albumWardrobe(setting.catalogue(), site.album);
    return site.map < 0 ? album : mapWardrobe(album, setting.collection().map(site.map));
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

Result<Edits> setDressField(const Setting& setting, Site site, const QString& key, Scope scope, const QString& field,
                            const QString& value) {
    Revision revision(setting);
    setInScope(revision, site, key, scope, field, value);
    return revision.edits();
}

Result<Edits> setDressSkin(const Setting& setting, Site site, const QString& key, Scope scope, const QString& skin) {
    const Dress before = dressNow(setting, site, key);
    const QString folder = "def/skins/" + skin + '/';
    const auto exists = [&](const QString& path) { return setting.files().exists(setting.root() + '/' + path); };
    Revision revision(setting);
    setInScope(revision, site, key, scope, dress_field::kSkin, skin);
    for (const QString& field : before.fields.keys()) {
        const QString name = before.text(field);
        if (!isImageField(field) || name.isEmpty() || name.contains('/') || exists(folder + name))
            continue;
        const QString usual = folder + field.section('.', -1) + ".png";
        setInScope(revision, site, key, scope, field, exists(usual) ? usual : before.background(field).path);
    }
    return revision.edits();
}

bool isOverridden(const Setting& setting, const Site& site, const Dress& dress, const QString& field) {
    const DressValue value = dress.fields.value(field);
    if (value.origin == Origin::Map)
        return value.line != setting.collection().map(site.map).dresses[dress.mapDress].opening.span;
    return value.origin != Origin::Parent && ownAlbumStates(setting, site, dress.key, field.split('.'));
}

Result<Edits> resetDressField(const Setting& setting, const Site& site, const QString& key, const QString& field) {
    Revision revision(setting);
    const Dress dress = dressNow(setting, site, key);
    if (dress.fields.value(field).origin != Origin::Map) {
        if (const QStringList path = ownDressPath(setting, site, key); !path.isEmpty())
            revision.remove(path + field.split('.'), path.size());
        return revision.edits();
    }
    removeLine(revision, site, key, field);
    // A map dress that says nothing, over a dress that is on offer anyway, is of no use.
    const Dress inherited = dressNow(setting, {-1, site.album}, key);
    if (revision.collection().map(site.map).dresses[dress.mapDress].fields.empty() && !inherited.fields.isEmpty() &&
        !inherited.isSkipped())
        revision.apply(removeDress(revision.collection(), site.map, dress.mapDress));
    return revision.edits();
}

Result<Edits> newDress(const Setting& setting, Site site, const QString& key, Scope scope, const Dress* original) {
    Revision revision(setting);
    revision.apply(checkDressKey(setting, site, key).map([] { return Edits(); }));
    if (site.map < 0 || scope == Scope::Album) {
        const QStringList path = makeAlbumOwn(revision, site) << "dresses" << key;
        revision.set(path, jwon::Value::object());
        if (original) {
            copyToAlbum(revision, path, *original, [](const DressValue& from) {
                return from.origin != Origin::Base && from.origin != Origin::Game && !from.text.startsWith("//");
            });
        }
        return revision.edits();
    }
    revision.apply(addDress(setting.collection(), site.map, key));
    if (!original || !revision.edits())
        return revision.edits();
    if (albumHas(setting, site, original->key))
        setInMap(revision, site, key, kParentField, original->key);
    for (auto field = original->fields.begin(); field != original->fields.end(); ++field) {
        if (field->origin == Origin::Map && field.key() != "chosen" && field.key() != "skip")
            setInMap(revision, site, key, field.key(), field->text);
    }
    return revision.edits();
}

bool isOwnDress(const Setting& setting, const Site& site, const Dress& dress) {
    return dress.mapDress >= 0 || ownAlbumStates(setting, site, dress.key);
}

Result<Edits> changeDressKey(const Setting& setting, const Site& site, const Dress& dress, const QString& key) {
    if (const Result<> free = checkDressKey(setting, site, key); !free)
        return failure(free.error());
    const Collection& collection = setting.collection();
    Revision revision(setting);
    if (ownAlbumStates(setting, site, dress.key)) {
        const QStringList path = ownDressPath(setting, site, dress.key);
        const jwon::Value& member = revision.top().at(path);
        Edits edits{{{member.begin, member.span.begin}, '"' + key.toUtf8() + "\": "}};
        for (int map = 0; map < collection.size(); ++map) {
            if (!collection.map(map).dresses.empty() && setting.level(map).album.key == site.album.key)
                append(edits, renamedInMap(collection, map, dress.key, key));
        }
        revision.apply(edits);
        // What it had from a dress of its old key further up would otherwise stay behind.
        copyToAlbum(
            revision, ownDressPath(setting, site, key), dressNow(setting, {-1, site.album}, dress.key),
            [&](const DressValue& from) { return from.origin == Origin::Album && from.source != site.album.key; });
    } else if (dress.mapDress >= 0) {
        revision.apply(renameDress(collection, site.map, dress.mapDress, key));
        if (albumHas(setting, site, dress.key) && !dress.fields.contains(kParentField))
            setInMap(revision, site, key, kParentField, dress.key);
    }
    return revision.edits();
}

Result<Edits> deleteDress(const Setting& setting, const Site& site, const Dress& dress) {
    Revision revision(setting);
    if (dress.mapDress >= 0)
        revision.apply(removeDress(setting.collection(), site.map, dress.mapDress));
    else if (const QStringList path = ownDressPath(setting, site, dress.key); !path.isEmpty())
        revision.remove(path, path.size() - 2);
    return revision.edits();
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
