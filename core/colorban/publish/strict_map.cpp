#include "core/colorban/publish/strict_map.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/colorban/authoring/image_lines.h"
#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/levels/replay.h"
#include "core/colorban/rules/rules_in_words.h"
#include "core/colorban/writer/map_rewriter.h"
#include "core/colorban/writer/row_writer.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// The lines of `bytes` outside the `taken` spans. A `;` makes a comment of each for the player.
QByteArrayList freeLines(const QByteArray& bytes, std::vector<Span> taken) {
    std::ranges::sort(taken, {}, &Span::begin);
    QByteArrayList lines;
    auto next = taken.begin();
    for (const Line& line : splitLines(bytes)) {
        while (next != taken.end() && next->end <= line.span.begin)
            ++next;
        const QByteArray text = line.span.in(bytes).trimmed().toByteArray();
        if (!text.isEmpty() && (next == taken.end() || next->begin >= line.span.end))
            lines << (text.startsWith(';') ? text : "; " + text);
    }
    return lines;
}

QByteArrayList freeNotes(const Map& map) {
    std::vector<Span> taken{{map.placement.board.begin, map.notes.begin}, map.placement.titleLine};
    for (const std::vector<KeyValue>* fields : {&map.credits, &map.settings}) {
        for (const KeyValue& field : *fields)
            taken.push_back(field.line.whole());
    }
    for (const Playpath& playpath : map.playpaths)
        taken.push_back(playpath.isReversed() ? Span() : playpath.span);
    for (const MapDress& dress : map.dresses)
        taken.push_back(dress.span);
    if (map.closed)
        taken.push_back(lineAt(map.bytes, map.notes.end).whole());
    return freeLines(map.bytes, taken);
}

QByteArrayList strictPlaypath(const Level& level, const Playpath& playpath, bool sokobanForms, int number) {
    const Replay played = replay(level.board, level.game, playpath.moves, sokobanForms);
    const bool wins = played.isComplete() && played.play.isWon();
    const QString usual = wins ? Tr::tr("Solution") : Tr::tr("Moves %1").arg(number + 1);
    QByteArrayList lines{directiveText("playpath", playpath.title.isEmpty() ? usual : playpath.title.simplified())};
    if (wins && playpath.claim)
        lines << directiveText(playpath.claim->optimal ? "optpath" : "solpath", countsText(played.play.counts()));
    return lines +
           wrappedMoves(played.isComplete() ? movesText(played.play, moversOf(level.board)) : strictMoves(playpath));
}

/// The lines that name each image that the dress has from the map, or that the player would not find by itself.
QByteArrayList placedImageLines(const Dress& dress, const Board& board, ImagePlacer& images) {
    QByteArrayList lines;
    const auto place = [&](const Picture& picture, std::optional<Breed> breed, const char* key, const QString& what) {
        if (dress.isSkipped() && picture.cause.origin != Origin::Map)
            return;
        if (const QString path = images.place(picture.path, breed);
            path != picture.path || picture.cause.origin == Origin::Map)
            lines << directiveText(key, what + path);
    };
    const QMap<QString, Picture> pictures = dress.picturesOf(board);
    for (auto picture = pictures.begin(); picture != pictures.end(); ++picture) {
        const std::optional<PlacedBreed> piece = PlacedBreed::named(picture.key());
        place(*picture, piece ? piece->breed : Breed::named(picture.key()), "image", picture.key() + '=');
    }
    for (const auto& [field, key] :
         {std::pair(dress_field::kBoardImage, "back_image"), std::pair(dress_field::kPageImage, "center_image")}) {
        Picture picture = dress.background(field);
        // The page's image is sure to show through a transparent board only as the board's own.
        if (const Picture page = dress.background(dress_field::kPageImage);
            picture.path.isEmpty() && !page.path.isEmpty() && !hidesPageImage(dress))
            picture = {page.path, {.origin = Origin::Map}};
        if (!picture.path.isEmpty() || picture.cause.origin == Origin::Map)
            place(picture, std::nullopt, key, {});
    }
    return lines;
}

QByteArrayList strictDress(const Catalogue& catalogue, const Map& map, const Level& level, const Dress& dress,
                           ImagePlacer& images) {
    QByteArrayList lines = placedImageLines(dress, level.board, images);
    if (dress.mapDress < 0)
        return lines.isEmpty() ? lines : QByteArrayList{directiveText("dress", dress.key)} + lines;
    lines.prepend(directiveText("dress", dress.key));
    for (const KeyValue& field : map.dresses[dress.mapDress].keyValues) {
        if (!isImageKey(field.key) && field.key != "skin")
            lines << directiveText(field.key, field.value);
    }
    if (lacksTitle(catalogue, level.album, dress))
        lines << directiveText("title", titleOfKey(dress.key));
    if (lacksRulesText(catalogue, level.album, dress))
        lines << directiveText("rules", rulesInWords(level.game));
    return lines;
}

} // namespace

QByteArray strictMapText(const CollectionSnapshot& snapshot, int index, const DressList& albumDresses,
                         const QString& contextAlbum, ImagePlacer& images) {
    const Map& map = snapshot.collection().map(index);
    const Level level = snapshot.level(index);
    QByteArrayList lines{directiveText("map", map.key)};
    if (!contextAlbum.isEmpty())
        lines << directiveText("context_akey", contextAlbum);
    lines << writeRows(writable(level.board), false).value_or(QByteArrayList()) << ":::board_end";
    for (const QByteArray& key : creditKeys()) {
        // A borrowed board keeps the credits of its author.
        const QString own = map.credit(key);
        const QString credit =
            own.isEmpty() && level.lender ? level.lender->collection.map(level.lender->index).credit(key) : own;
        if (!credit.isEmpty())
            lines << directiveText(key, credit);
    }
    if (map.isMultiplayer())
        lines << directiveText("multiplayer", map.setting("multiplayer"));
    lines << freeNotes(map) << "";
    for (const Dress& dress : mapDressList(albumDresses, map).dresses) {
        if (const QByteArrayList block = strictDress(snapshot.catalogue(), map, level, dress, images); !block.isEmpty())
            lines << block << "";
    }
    int number = 0;
    for (const Playpath& playpath : snapshot.playpaths(index)) {
        if (!playpath.isReversed())
            lines << strictPlaypath(level, playpath, map.isPlain(), number++) << "";
    }
    return lines.join('\n') + "\n:::map_end\n\n";
}

QByteArray strictHeaderText(const Collection& collection) {
    const QByteArrayList lines =
        freeLines(collection.text().slice({0, collection.header().size}), collection.envelope()->parts);
    return lines.isEmpty() ? QByteArray() : lines.join('\n') + "\n\n";
}

} // namespace triptych::colorban
