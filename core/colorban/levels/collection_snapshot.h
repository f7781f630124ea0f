#pragma once

#include "core/colorban/levels/dependency_cache.h"
#include "core/colorban/rules/board.h"

namespace triptych::colorban {

/// What the user may choose for a file. Empty means no choice.
struct Choices {
    QString game; ///< the key of an album or a game
    QString root;
    bool operator==(const Choices&) const = default;
};

/// A map in some file.
struct MapAddress {
    QString path;
    Collection collection;
    int index = 0;
    bool inOwnFile = true;
};

/// One map, ready to be shown and played.
struct Level {
    Board board; ///< empty if it cannot be had
    Album album;
    Game game;
    std::optional<MapAddress> lender; ///< where a borrowed board's rows are
    QString boardFault;               ///< why there is no board
    QString gameFault;                ///< why `game` is the default one and not the map's own

    const QString& fault() const { return boardFault.isEmpty() ? gameFault : boardFault; }
};

/// A snapshot of a collection with all that gives it meaning: its place, the other files, the user's choices.
/// It is cheap to copy and safe on any thread. Make a new one when one of its `dependencies` changes.
class CollectionSnapshot {
public:
    /// `path` is empty for a document that has no file yet.
    explicit CollectionSnapshot(Collection collection, const QString& path = {}, const Files& files = {},
                                Choices choices = {});
    /// Returns the snapshot of the collection after an edit. It reads no file again.
    CollectionSnapshot with(Collection collection) const;

    const Collection& collection() const { return m_collection; }
    const QString& path() const { return m_path; }
    const QString& root() const { return m_dependencies->root(); }
    const Files& files() const { return m_dependencies->files(); }
    const Catalogue& catalogue() const { return m_catalogue; }
    /// Returns the paths of the other files that were asked for so far.
    QStringList dependencies() const { return m_dependencies->paths(); }

    /// Returns the key of the album of the maps that name none. The catalogue may not know it.
    const QString& albumKey() const { return m_albumKey; }
    /// Returns the map's board, album and game. What cannot be had is replaced by a default, and named as a fault.
    Level level(int index) const;
    /// Returns the map that this one's reference names, which may itself borrow its board.
    Result<MapAddress> referredTo(int index) const;
    /// Returns the map's playpaths. For a lone Sokoban level, that of the `.sol` file beside it follows, with no span.
    std::vector<Playpath> playpaths(int index) const;

private:
    struct KnownRules;

    void adoptEnvelope();
    /// A level with that album and its game, and no board.
    Level rulesOf(const QString& albumKey) const;
    QString albumOfFolder() const;
    Result<MapAddress> follow(const MapAddress& borrower) const;
    Result<MapAddress> lenderOf(int index) const;

    Collection m_collection;
    QString m_path;
    Choices m_choices;
    std::shared_ptr<const DependencyCache> m_dependencies;
    Catalogue m_shared; ///< without this file's definitions
    Catalogue m_catalogue;
    QString m_albumKey;
    std::shared_ptr<KnownRules> m_knownRules;
};

/// Returns the value by which an envelope names its collection's album. It is a missing value if there is none.
const jwon::Value& namedAlbum(const jwon::Value& top);

} // namespace triptych::colorban
