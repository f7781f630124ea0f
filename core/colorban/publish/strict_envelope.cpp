#include "core/colorban/publish/strict_envelope.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/jwon/member_edits.h"

namespace triptych::colorban {
namespace {

/// The member at that path. It is made if it is missing, as are the objects above it.
jwon::Value& memberAt(jwon::Value& top, const QStringList& path) {
    jwon::Value* value = &top;
    for (const QString& key : path) {
        if (!value->isObject())
            *value = {.kind = jwon::Value::Kind::Object, .key = value->key};
        const auto found = std::find_if(value->items.rbegin(), value->items.rend(),
                                        [&](const jwon::Value& item) { return item.key == key; });
        value = found != value->items.rend() ? &*found : &value->items.emplace_back(jwon::Value{.key = key});
    }
    return *value;
}

void putScalar(jwon::Value& top, const QStringList& path, const QVariant& scalar) {
    memberAt(top, path) = {.kind = jwon::Value::Kind::Scalar, .key = path.back(), .scalar = scalar};
}

} // namespace

StrictEnvelope::StrictEnvelope(const CollectionSnapshot& settled, const Catalogue& others, const QString& suffix)
    : m_top(settled.collection().envelope()->top) {
    const Catalogue& own = settled.catalogue();
    const auto freeOf = [&](QString key) {
        while (own.album(key) || others.album(key))
            key += '_' + suffix;
        return key;
    };
    QHash<QString, QString> gameKeys;
    for (const jwon::Value& game : m_top["games"].members()) {
        if (const Definition other = others.gameDefinition(game.key); other.value && !other.builtIn)
            gameKeys.insert(game.key, freeOf(game.key));
    }
    for (const jwon::Value& album : m_top["albums"].members()) {
        const Definition other = others.albumDefinition(album.key);
        if (!other.builtIn && (other.value || comesWithPlayer(album.key)))
            m_albumKeys.insert(album.key, freeOf(album.key));
    }
    for (jwon::Value& table : m_top.items) {
        for (jwon::Value& definition : table.items) {
            if (table.key == "games") {
                if (const QString base = definition["basekey"].text(); gameKeys.contains(base))
                    putScalar(definition, {"basekey"}, gameKeys[base]);
                // A game with no name would go by that of its base.
                putScalar(definition, {"nam"}, definition["nam"].text(titleOfKey(definition.key)));
                definition.key = gameKeys.value(definition.key, definition.key);
            } else if (table.key == "albums") {
                const QString game = definition["gkey"].text(definition.key);
                putScalar(definition, {"gkey"}, gameKeys.value(game, game));
                if (const QString lender = definition.at({"ref", "env", "dress_akey"}).text(); !lender.isEmpty())
                    putScalar(definition, {"ref", "env", "dress_akey"}, albumKey(lender));
                // The files that it lists do not come along.
                std::erase_if(definition.items, [](const jwon::Value& member) { return member.key == "collections"; });
                definition.key = albumKey(definition.key);
            }
        }
    }
    putScalar(m_top, {"collection", "akey"}, albumKey(settled.albumKey()));
    putScalar(m_top, {"collection", "ref", "list", "chosen"}, true);
    for (const QByteArray& key : creditKeys()) {
        if (const QString credit = settled.collection().credit(key); !credit.isEmpty())
            putScalar(m_top, {"credits", QString::fromUtf8(key)}, credit);
    }
}

QByteArray StrictEnvelope::text(const QByteArray& comment) const {
    return "/{ " + comment + jwon::plainJson(m_top).sliced(1).chopped(1) + "/}\n\n";
}

} // namespace triptych::colorban
