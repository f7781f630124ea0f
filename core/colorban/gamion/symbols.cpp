#include "core/colorban/gamion/symbols.h"

#include <array>

namespace triptych::colorban {
namespace {

/// For each race, its symbols by colour. A hero's target has an `h` before a target's.
constexpr std::array<std::string_view, 6> kSymbols{"xabcdefghi", "XABCDEFGHI", "0123456789",
                                                   "",           "yjklmnopqr", "YJKLMNOPQR"};
constexpr std::string_view kShorthand = "#-$@.!*+&%_";

QVarLengthArray<Breed, 2> shorthand(char symbol) {
    switch (symbol) {
    case '#': return {kBlackWall};
    case '-':
    case '_': return {kBlackGround};
    case '$': return {{Race::Box}};
    case '@': return {{Race::Hero}};
    case '.': return {{Race::Target}};
    case '!': return {{Race::HeroTarget}};
    case '*': return {{Race::Target}, {Race::Box}};
    case '+': return {{Race::Target}, {Race::Hero}};
    case '&': return {{Race::HeroTarget}, {Race::Hero}};
    case '%': return {{Race::HeroTarget}, {Race::Box}};
    default: return {};
    }
}

QVarLengthArray<Breed, 2> plainPieces(char symbol) {
    if (symbol == 'u' || symbol == 'v')
        return {Breed::of(Race::Wall, symbol == 'u' ? 1 : 2)};
    const size_t alias = std::string_view(" \tpPbBo").find(symbol);
    return shorthand(alias == std::string_view::npos ? symbol : "--@+$*."[alias]);
}

QByteArray symbolOf(Breed breed) {
    if (breed.race == Race::HeroTarget)
        return breed.colour == kBlack ? QByteArray("!") : 'h' + QByteArray::number(breed.colour);
    return {1, kSymbols[static_cast<size_t>(breed.race)][breed.colour]};
}

} // namespace

QVarLengthArray<Breed, 2> piecesOfSymbol(QByteArrayView symbol, RowStyle style) {
    if (style == RowStyle::Plain)
        return symbol.size() == 1 ? plainPieces(symbol[0]) : QVarLengthArray<Breed, 2>();
    if (symbol.size() == 2 && symbol[0] == 'h' && symbol[1] >= '0' && symbol[1] <= '9')
        return {Breed::of(Race::HeroTarget, symbol[1] - '0')};
    if (symbol.size() != 1)
        return {};
    if (kShorthand.find(symbol[0]) != std::string_view::npos)
        return shorthand(symbol[0]);
    for (size_t race = 0; race < kSymbols.size(); ++race) {
        if (const size_t colour = kSymbols[race].find(symbol[0]); colour != std::string_view::npos)
            return {Breed::of(static_cast<Race>(race), static_cast<int>(colour))};
    }
    return {};
}

QByteArray spell(Cell cell, RowStyle style, bool walled) {
    for (const char symbol : style == RowStyle::Plain ? std::string_view("#-$@.!*+&%uv") : kShorthand) {
        Cell meant;
        for (const Breed piece : plainPieces(symbol))
            meant = meant.with(piece);
        // Between spaces a dot only parts symbols.
        if (meant == cell && (symbol != '#' || walled) && (symbol != '.' || style != RowStyle::Spaced))
            return {1, symbol};
    }
    if (style == RowStyle::Plain)
        return {};
    QByteArrayList symbols;
    for (const Breed piece : cell.pieces())
        symbols << (piece == kBlackWall && walled ? QByteArray("#") : symbolOf(piece));
    QByteArray joined = symbols.join();
    if (style == RowStyle::Compact)
        return joined.size() == 1 ? joined : QByteArray();
    if (joined.size() > symbols.size())
        return symbols.size() == 1 ? joined + '.' : symbols.join('.');
    return joined;
}

} // namespace triptych::colorban
