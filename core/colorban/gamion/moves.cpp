#include "core/colorban/gamion/moves.h"

#include "core/colorban/sokoban/run_length.h"
#include "core/text/lines.h"
#include "core/text/numbers.h"

namespace triptych::colorban {
namespace {

constexpr std::string_view kMoveLetters = "lrudLRUD";

/// For each colour, its heroes' indexes among the movers.
using HeroesByColour = std::array<std::vector<int>, kColours>;

HeroesByColour heroesByColour(const std::vector<Mover>& movers) {
    HeroesByColour heroes;
    for (int index = 0; index < std::ssize(movers); ++index) {
        if (movers[index].breed.race == Race::Hero)
            heroes[movers[index].breed.colour].push_back(index);
    }
    return heroes;
}

std::optional<Move> readNamedMove(const QByteArray& text, const HeroesByColour& heroes) {
    const QByteArrayList parts = text.split('.');
    if (parts.size() != 3 || parts[0].size() != 1 || parts[2].size() != 1)
        return std::nullopt;
    const std::optional<int> colour = colourOfLetter(parts[0].toLower()[0]);
    const int index = readWholeNumber(parts[1]).value_or(-1);
    const std::optional<Direction> direction = directionOfLetter(parts[2][0]);
    if (!colour || !direction || index < 0 || index >= std::ssize(heroes[*colour]))
        return std::nullopt;
    return Move{heroes[*colour][index], *direction};
}

ReadMoves readNamedMoves(const QByteArray& text, const std::vector<Mover>& movers) {
    const HeroesByColour heroes = heroesByColour(movers);
    ReadMoves read;
    for (const QByteArray& part : text.split('|')) {
        if (const std::optional<Move> move = readNamedMove(part, heroes))
            read.moves.push_back(*move);
        else if (!part.isEmpty())
            return {read.moves, false};
    }
    return read;
}

} // namespace

char letterOf(Direction direction, bool capital) {
    return kMoveLetters[static_cast<size_t>(direction) + (capital ? 4 : 0)];
}

std::optional<Direction> directionOfLetter(char letter) {
    const size_t index = kMoveLetters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(kDirections[index % 4]);
}

ReadMoves readMoves(QByteArrayView text, const std::vector<Mover>& movers, bool sokobanForms) {
    QByteArray symbols;
    std::ranges::remove_copy_if(text, std::back_inserter(symbols),
                                [&](char symbol) { return isBlank(symbol) || (sokobanForms && symbol == '*'); });
    if (symbols.contains('|'))
        return readNamedMoves(symbols, movers);
    if (sokobanForms)
        symbols = expandRuns(symbols).value_or(symbols);

    const auto hero = std::ranges::find(movers, Race::Hero, [](const Mover& mover) { return mover.breed.race; });
    ReadMoves read;
    for (const char letter : std::as_const(symbols)) {
        const std::optional<Direction> direction = directionOfLetter(letter);
        if (!direction || hero == movers.end())
            return {read.moves, false};
        read.moves.push_back({static_cast<int>(hero - movers.begin()), *direction});
    }
    return read;
}

QByteArray movesText(std::span<const Move> moves, const std::vector<Mover>& movers, const std::vector<bool>& capitals) {
    const HeroesByColour heroes = heroesByColour(movers);
    const bool named = std::ranges::count(movers, Race::Hero, [](const Mover& mover) { return mover.breed.race; }) > 1;
    QByteArray text;
    for (size_t index = 0; index < moves.size(); ++index) {
        const int colour = movers[moves[index].hero].breed.colour;
        const qsizetype rank = std::ranges::lower_bound(heroes[colour], moves[index].hero) - heroes[colour].begin();
        if (named)
            text += QByteArray("|") + colourLetter(colour) + '.' + QByteArray::number(rank) + '.';
        text += letterOf(moves[index].direction, index < capitals.size() && capitals[index]);
    }
    return text;
}

QByteArray movesText(const Play& play, const std::vector<Mover>& movers) {
    std::vector<bool> capitals(play.moves().size());
    for (size_t index = 0; index < capitals.size(); ++index)
        capitals[index] = play.stepsOfMove(index).size() > 1;
    return movesText(play.moves(), movers, capitals);
}

QString countsText(Counts counts) {
    return QString("%1.%2.%3").arg(counts.moves).arg(counts.interactions).arg(counts.changes);
}

} // namespace triptych::colorban
