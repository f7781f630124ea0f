#pragma once

#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/dress/dress_list.h"

/// What the original player needs in a file beyond its meaning, and the edits that supply it. docs/publishing.md lists
/// the traps that these avoid.
namespace triptych::colorban {

/// The envelope, from the root, that the player's front page reads. It offers the albums that are defined there.
inline constexpr const char* kFrontPageAlbums = "def/albums/album.jwon.txt";

/// Says whether every copy of the player loads an album of this key as its page starts.
bool comesWithPlayer(const QString& albumKey);
/// Says whether the player has this album when it reads the file.
bool playerHasAlbum(const CollectionSnapshot& snapshot, const QString& key);
/// Returns the file's path from the root. It is empty if the file does not lie under the root.
QString pathFromRoot(const CollectionSnapshot& snapshot);
/// Returns the keys of the albums that list the file.
QStringList listingAlbums(const CollectionSnapshot& snapshot);
/// Returns the keys of the albums that the file's maps are played in. The collection's own comes first.
QStringList usedAlbums(const CollectionSnapshot& snapshot);

/// Defines the album in the file, with the games and the albums that it builds on, unless it comes with the player.
/// A game that has no album gets one of its key. The dresses get the words that they lack.
void defineForPlayer(EditSequence& sequence, const QString& albumKey);
/// Marks the collection as the chosen one of its album, without which an album that lists no others throws.
void markChosen(EditSequence& sequence);
/// Says whether the collection names an album that needs that mark, and lacks the mark.
bool lacksChosenMark(const CollectionSnapshot& snapshot);
/// Puts one map in an album that the player can load. An empty key gives it the collection's album.
Result<Edits> setMapAlbum(const CollectionSnapshot& snapshot, int map, const QString& key);

/// Says whether the player would describe this dress of the album with the words of another game.
bool lacksRulesText(const Catalogue& catalogue, const Album& album, const Dress& dress);
/// Says whether the dress is a new one that has no title.
bool lacksTitle(const Catalogue& catalogue, const Album& album, const Dress& dress);
/// Says whether the dress has a page image that its board's background covers.
bool hidesPageImage(const Dress& dress);
/// Makes a title of a key: "my_dress" gives "My dress".
QString titleOfKey(QString key);
/// Gives the dresses of one of the file's own albums the titles and the rules in words that they lack.
void describeDresses(EditSequence& sequence, const QString& albumKey);
/// After a change of rules, rewrites each text in the file that had been written from the old ones.
void refreshRulesTexts(EditSequence& sequence, const CollectionSnapshot& before);

/// Names the collection's album, and does all the above for each album that its maps use.
void settleEnvelope(EditSequence& sequence);

/// Returns the query that opens the albums of the envelope at this path from the root.
QString albumQuery(const QString& path);
/// Writes that query into a comment in the envelope, unless the file has it or the front page reads the file.
Edits noteAlbumAddress(const Collection& collection, const QString& path);

} // namespace triptych::colorban
