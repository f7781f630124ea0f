#include "core/colorban/generator/generated_text.h"

#include "core/colorban/authoring/borrowed_rules.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/writer/map_edits.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

QByteArray levelText(const GeneratedLevel& level, const Game& game, int number, bool plain) {
    Play play(level.board, game);
    play.replay(level.solution);
    const NewPlaypath solution{.moves = movesText(play, moversOf(level.board)), .counts = level.counts};
    return mapText({level.board, {{"title", Tr::tr("Generated %1").arg(number)}}, {solution}}, plain);
}

} // namespace

Result<Text> generatedText(std::span<const GeneratedLevel> levels, const CollectionSnapshot& source,
                           const QString& albumKey, int firstNumber, bool alwaysNamesGame) {
    const std::optional<Album> album = source.catalogue().album(albumKey);
    const Result<Game> game = source.catalogue().game(album ? album->gameKey : albumKey);
    if (!game)
        return failure(game.error());
    const bool isSokoban = albumKey == "sokoban";
    QByteArrayList maps;
    for (const GeneratedLevel& level : levels)
        maps << levelText(level, *game, firstNumber++, isSokoban);
    const Collection collection{Text(maps.join('\n'))};

    EditSequence sequence{CollectionSnapshot(collection)};
    const bool isPlain = isSokoban && (collection.size() == 0 || collection.map(0).isPlain());
    if (!isPlain || alwaysNamesGame) {
        setCollectionAlbum(sequence, bringAlbum(sequence, source, albumKey));
        settleEnvelope(sequence);
    }
    sequence.apply(
        setCollectionCredit(sequence.collection(), "description", Tr::tr("Made by Triptych's level generator.")));
    return sequence.edits().map([&](const Edits&) { return sequence.collection().text(); });
}

} // namespace triptych::colorban
