#include "core/ultrapool/table/symbols.h"

#include "core/text/tr.h"

namespace triptych::ultrapool {
namespace {

struct KindFacts {
    char symbol;
    const char* key;
    const char* name;
    const char* effect;
    const char* summary;
};

// In the order of Kind.
constexpr std::array<KindFacts, kKinds.size()> kFacts{{
    {'P', "pocket", QT_TRANSLATE_NOOP("triptych::Tr", "Pocket"),
     QT_TRANSLATE_NOOP("triptych::Tr", "Takes a ball whose centre rolls into it."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Takes a ball.")},
    {'R', "reflecter", QT_TRANSLATE_NOOP("triptych::Tr", "Reflecter"),
     QT_TRANSLATE_NOOP("triptych::Tr", "Sends a ball straight back the way it came."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Sends a ball back.")},
    {'B', "bumper", QT_TRANSLATE_NOOP("triptych::Tr", "Bumper"),
     QT_TRANSLATE_NOOP("triptych::Tr", "A ball bounces off it as off another ball."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Bounces a ball off.")},
    {'G', "gravity_well", QT_TRANSLATE_NOOP("triptych::Tr", "Gravity well"),
     QT_TRANSLATE_NOOP("triptych::Tr", "When a ball rolls over it, pulls all balls for a moment."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Pulls all balls in.")},
    {'g', "repulser", QT_TRANSLATE_NOOP("triptych::Tr", "Repulser"),
     QT_TRANSLATE_NOOP("triptych::Tr", "When a ball rolls over it, pushes all balls away for a moment."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Pushes balls away.")},
    {'+', "enlarger", QT_TRANSLATE_NOOP("triptych::Tr", "Enlarger"),
     QT_TRANSLATE_NOOP("triptych::Tr", "A ball that rolls over it gains size and mass."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Makes a ball larger.")},
    {'-', "shrinker", QT_TRANSLATE_NOOP("triptych::Tr", "Shrinker"),
     QT_TRANSLATE_NOOP("triptych::Tr", "A ball that rolls over it loses size and mass."),
     QT_TRANSLATE_NOOP("triptych::Tr", "Makes a ball smaller.")},
}};

const KindFacts& factsOf(Kind kind) {
    return kFacts[static_cast<size_t>(kind)];
}

} // namespace

CellCode codeOf(Kind kind) {
    return factsOf(kind).symbol;
}

CellCode ballCode(int player) {
    return '0' + player;
}

CellCode codeOfSymbol(QByteArrayView character) {
    CellCode code = 0;
    for (const char byte : character)
        code = code << 8 | static_cast<uchar>(byte);
    return code == ' ' ? kEmpty : code;
}

QByteArray symbolOf(CellCode code) {
    QByteArray bytes;
    do {
        bytes.prepend(static_cast<char>(code & 0xFF));
    } while (code >>= 8);
    return bytes;
}

QByteArray symbolsOf(std::span<const CellCode> cells, char empty) {
    QByteArray symbols;
    for (const CellCode code : cells)
        symbols += code == kEmpty ? QByteArray(1, empty) : symbolOf(code);
    return symbols;
}

std::optional<Kind> kindOf(CellCode code) {
    for (const Kind kind : kKinds) {
        if (codeOf(kind) == code)
            return kind;
    }
    return std::nullopt;
}

int playerOf(CellCode code) {
    return code >= '1' && code <= '9' ? static_cast<int>(code - '0') : 0;
}

bool isKnown(CellCode code) {
    return code == kEmpty || playerOf(code) > 0 || kindOf(code);
}

QString keyOf(Kind kind) {
    return factsOf(kind).key;
}

QString nameOf(Kind kind) {
    return Tr::tr(factsOf(kind).name);
}

QString nameOf(CellCode code) {
    if (const std::optional<Kind> kind = kindOf(code))
        return nameOf(*kind);
    if (playerOf(code) > 0)
        return Tr::tr("Ball of player %1").arg(playerOf(code));
    return code == kEmpty ? Tr::tr("Empty") : Tr::tr("Unknown symbol “%1”").arg(QString::fromUtf8(symbolOf(code)));
}

QString effectOf(Kind kind) {
    return Tr::tr(factsOf(kind).effect);
}

QString summaryOf(Kind kind) {
    return Tr::tr(factsOf(kind).summary);
}

} // namespace triptych::ultrapool
