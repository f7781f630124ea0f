#include "core/colorban/suggestions/suggestions_text.h"

#include "core/colorban/authoring/borrowed_rules.h"
#include "core/colorban/authoring/game_edits.h"
#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/solver/store/judge.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

bool isSokoban(const Level& level) {
    const Result<Game> sokoban = CollectionSnapshot(Collection(Text())).catalogue().game("sokoban");
    return sokoban && playAlike(*sokoban, level.game);
}

NewMap newMapOf(const CollectionSnapshot& source, const SuggestedMap& variant, const Game& game, int number) {
    const Map& map = source.collection().map(variant.map);
    const Suggestion& suggestion = variant.suggestion;
    const QString name = map.title.isEmpty()
                             ? wordsOf(source).say(Tr::tr("Map %1"), Tr::tr("Level %1")).arg(variant.map + 1)
                             : map.title;
    NewMap made{suggestion.board, {{"title", Tr::tr("%1, variant %2").arg(name, QString::number(number))}}};
    for (const QByteArray& key : creditKeys()) {
        if (key != "title")
            made.credits.emplace_back(key, map.credit(key));
    }
    Play play(suggestion.board, game);
    play.replay(suggestion.rating.moves);
    made.playpaths.push_back({Tr::tr("Solution"), movesText(play, moversOf(suggestion.board)), play.counts()});
    return made;
}

} // namespace

SuggestRequest suggestRequestFor(const CollectionSnapshot& snapshot, int map) {
    const Level level = snapshot.level(map);
    SuggestRequest request{level.board, level.game};
    const QByteArrayList stored = storedMoves(snapshot, map);
    if (const int best = bestWinner(level.board, level.game, stored); best >= 0)
        request.knownSolution = readMoves(stored[best], moversOf(level.board), true).moves;
    return request;
}

Result<Text> suggestionsText(const CollectionSnapshot& source, std::span<const SuggestedMap> variants) {
    QByteArrayList maps;
    QStringList albums;
    QHash<int, int> numbers;
    bool isPlain = true;
    for (const SuggestedMap& variant : variants) {
        const Level level = source.level(variant.map);
        const bool mayBePlain = isSokoban(level);
        maps << mapText(newMapOf(source, variant, level.game, ++numbers[variant.map]), mayBePlain);
        albums << level.album.key;
        isPlain = isPlain && mayBePlain && !maps.back().startsWith(":::");
    }
    EditSequence sequence{CollectionSnapshot(Collection(Text(maps.join('\n'))))};
    if (sequence.collection().size() != maps.size())
        return failure(Tr::tr("The suggestions cannot be written as a collection."));
    if (!isPlain)
        setCollectionAlbum(sequence, bringAlbum(sequence, source, albums.front()));
    for (int index = 0; !isPlain && index < maps.size(); ++index) {
        if (albums[index] != albums.front()) {
            const QString album = bringAlbum(sequence, source, albums[index]);
            sequence.apply(setMapSetting(sequence.collection(), index, "context_akey", album));
        }
        if (const Map& map = source.collection().map(variants[index].map); map.isMultiplayer())
            sequence.apply(setMapSetting(sequence.collection(), index, "multiplayer", map.setting("multiplayer")));
    }
    return sequence.edits().map([&](const Edits&) { return sequence.collection().text(); });
}

} // namespace triptych::colorban
