#include "core/colorban/dress/dress_list.h"

#include "core/colorban/gamion/symbols.h"
#include "core/text/limits.h"

namespace triptych::colorban {
namespace {

using DressFields = QMap<QString, DressValue>;

const DressFields& baseFields() {
    using namespace dress_field;
    static const DressFields fields{{kSkin, {"default"}},      {"tile.width", {"25"}}, {"tile.height", {"25"}},
                                    {kBoardImage, {}},         {kPageImage, {}},       {kBoardColour, {"transparent"}},
                                    {kPageColour, {"#000000"}}};
    return fields;
}

Dress& dressOfKey(DressList& dressList, const QString& key) {
    const int index = dressList.indexOf(key);
    return index < 0 ? dressList.dresses.emplace_back(Dress{key}) : dressList.dresses[index];
}

void mergeMembers(DressFields& fields, const QString& prefix, const jwon::Value& object, DressValue from) {
    for (const jwon::Value& member : object.members()) {
        from.text = member.text();
        if (member.isObject())
            mergeMembers(fields, prefix + member.key + '.', member, from);
        else
            fields.insert(prefix + member.key, from);
    }
}

void mergeDefinition(DressList& dressList, const Definition& definition, Origin origin) {
    for (const jwon::Value& dress : (*definition.value)["dresses"].members())
        mergeMembers(dressOfKey(dressList, dress.key).fields, {}, dress, {{}, origin, definition.value->key});
}

void complete(DressFields& fields, const DressFields& from) {
    DressFields all = from;
    all.insert(fields);
    fields = all;
}

bool tellsOfGame(const DressFields::iterator& field) {
    return field->origin == Origin::Game && (field.key() == "rules" || field.key() == "objective");
}

DressList finishedDresses(const Catalogue& catalogue, const Album& album, QStringList seen) {
    DressList dressList{{Dress{"default"}}};
    for (const Definition& game : catalogue.lineage(album.gameKey).value_or(std::vector<Definition>()))
        mergeDefinition(dressList, game, Origin::Game);
    // A dress that says nothing of the rules is still played by the game's.
    DressFields base = dressList.dresses.front().fields;
    base.removeIf([](const DressFields::iterator& field) { return !tellsOfGame(field); });
    complete(base, baseFields());

    seen << album.key;
    const std::optional<Album> lender = catalogue.album(album.dressAlbum);
    if (lender && !seen.contains(lender->key) && seen.size() < limits::kNesting) {
        for (Dress& dress : finishedDresses(catalogue, *lender, seen).dresses) {
            dress.fields.removeIf(tellsOfGame);
            dressOfKey(dressList, dress.key).fields.insert(dress.fields);
        }
    }
    if (album.definition.value)
        mergeDefinition(dressList, album.definition, Origin::Album);
    for (int index = 0; index < std::ssize(dressList.dresses); ++index) {
        Dress& dress = dressList.dresses[index];
        complete(dress.fields, base);
        if (dress.flag("chosen") && !dress.isSkipped())
            dressList.choice = index;
    }
    return dressList;
}

DressFields ownFields(const Map& map, const MapDress& dress, const QString& key) {
    DressFields fields{{"skip", {"false", Origin::Map, {}, dress.opening.span}}};
    QString skin = key;
    for (const KeyValue& field : dress.keyValues) {
        const auto set = [&](const QString& name, const QString& text) {
            fields.insert(name, {text, Origin::Map, {}, field.line.span});
        };
        const auto setImage = [&](const QString& name, const QString& file) {
            set(name, file.isEmpty() || file.contains('/') ? file : "def/skins/" + skin + '/' + file);
        };
        if (field.key == "skin") {
            skin = field.value;
        } else if (field.key == "image") {
            if (const QString subject = imageSubject(field.value.section('=', 0, 0).trimmed(), map); !subject.isEmpty())
                setImage(dress_field::kImagePrefix + subject, field.value.section('=', 1).trimmed());
        } else if (field.key == "back_image" || field.key == "center_image") {
            setImage(field.key == "back_image" ? dress_field::kBoardImage : dress_field::kPageImage, field.value);
        } else if (field.key == "chosen" || field.key == "skip") {
            set(field.key, field.value == "false" ? "false" : "true");
        } else {
            set((isCreditKey(field.key) ? "credits." : "") + field.key, field.value);
        }
    }
    return fields;
}

DressFields parentFields(const DressList& album, const QString& parentKey, const QString& ownKey) {
    const int index = album.indexOf(parentKey);
    if (index < 0) {
        DressFields fields = album.dresses.front().fields;
        fields.removeIf([](const DressFields::iterator& field) { return !tellsOfGame(field); });
        complete(fields, baseFields());
        return fields;
    }
    DressFields fields = album.dresses[index].fields;
    for (DressValue& value : fields) {
        if (parentKey != ownKey && value.origin != Origin::Base)
            value = {value.text, Origin::Parent, parentKey};
    }
    return fields;
}

} // namespace

int DressList::indexOf(const QString& key) const {
    const auto found = std::ranges::find(dresses, key, &Dress::key);
    return found == dresses.end() ? -1 : static_cast<int>(found - dresses.begin());
}

QString imageSubject(const QString& what, const Map& map) {
    const QVarLengthArray<Breed, 2> pieces =
        piecesOfSymbol(what.toUtf8(), map.isPlain() ? RowStyle::Plain : RowStyle::Compact);
    if (what.size() == 1 && !pieces.isEmpty())
        return pieces.back().name();
    return Breed::named(what) || PlacedBreed::named(what) ? what : QString();
}

DressList albumDressList(const Catalogue& catalogue, const Album& album) {
    return finishedDresses(catalogue, album, {});
}

DressList mapDressList(const DressList& album, const Map& map) {
    DressList dressList = album;
    for (int index = 0; index < std::ssize(map.dresses); ++index) {
        const QString key = map.dresses[index].key.isEmpty() ? album.shown().key : map.dresses[index].key;
        const DressFields own = ownFields(map, map.dresses[index], key);
        Dress& dress = dressOfKey(dressList, key);
        dress.fields.insert(parentFields(album, own.value("inherit_from", {key}).text, key));
        dress.fields.insert(own);
        dress.mapDress = index;
        if (own.value("chosen").text == "true")
            dressList.choice = dressList.indexOf(key);
    }
    const auto offered = std::ranges::find_if_not(dressList.dresses, &Dress::isSkipped);
    if (dressList.shown().isSkipped() && offered != dressList.dresses.end())
        dressList.choice = static_cast<int>(offered - dressList.dresses.begin());
    return dressList;
}

} // namespace triptych::colorban
