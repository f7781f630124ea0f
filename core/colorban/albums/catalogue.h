#pragma once

#include "core/colorban/jwon/envelope.h"
#include "core/colorban/rules/game.h"
#include "core/text/result.h"

#include <QHash>
#include <memory>

namespace triptych::colorban {

/// Where a game or an album is defined.
struct Definition {
    std::shared_ptr<const jwon::Value> value;
    QString file; ///< empty for what is built in
    bool builtIn = false;
};

/// An entry of an album's `collections`.
struct Listing {
    QString key;
    QString path; ///< relative to the root; empty for one that lies on the web
};

struct Album {
    QString key;
    QString name;
    QString gameKey;
    QString dressAlbum; ///< the album whose dresses it starts from, if any
    std::vector<Listing> collections;
    Definition definition; ///< with no value for a game that serves as its own album
};

/// The games and albums that a file can use. It is cheap to copy, and safe to read on any thread.
class Catalogue {
public:
    /// Returns the 24 games and ten albums that the original game has.
    static Catalogue builtIn();
    /// Adds an envelope's definitions. They replace earlier ones of their keys, but no built-in one.
    void add(const std::shared_ptr<const jwon::Envelope>& envelope, const QString& file);

    const QStringList& gameKeys() const { return m_gameKeys; }
    const QStringList& albumKeys() const { return m_albumKeys; }
    Definition gameDefinition(const QString& key) const { return m_games.value(key); }
    Definition albumDefinition(const QString& key) const { return m_albums.value(key); }

    /// Returns the definitions from the root game down to this one. It fails on a `basekey` that is unknown or
    /// circular.
    Result<std::vector<Definition>> lineage(const QString& gameKey) const;
    /// Returns the rules of the game of that key, with all that it inherits.
    Result<Game> game(const QString& key) const;
    /// Returns the album of that key, else the game of that key as an album.
    std::optional<Album> album(const QString& key) const;

private:
    QHash<QString, Definition> m_games;
    QHash<QString, Definition> m_albums;
    QStringList m_gameKeys;
    QStringList m_albumKeys;
};

inline constexpr const char* kRootGame = "whirly";
inline constexpr const char* kDefaultAlbum = "colorban";

/// Returns the games that an envelope defines, by key: those of `games`, or the envelope itself as `game`.
std::vector<std::pair<QString, const jwon::Value*>> gamesIn(const jwon::Value& top);
/// Returns the failure that Catalogue::lineage() gives for a game whose chain of bases is past the limit.
QString tooManyBases(const QString& gameKey);
/// One of the 24; `Catalogue::builtIn().gameKeys()` lists them.
Game builtInGame(const QString& key);

} // namespace triptych::colorban
