#include "core/colorban/sokoban/line_kinds.h"

#include "core/text/lines.h"

namespace triptych::colorban {
namespace {

constexpr std::string_view kFloor = " \t\v\f-_";
constexpr std::string_view kRowSymbols = "# -$.@*+_!&%pPbBouv\t";
constexpr std::string_view kPackedSymbols = "# -$.@*+_!&%pPbBouv\t0123456789()|";

bool isMadeOf(QByteArrayView line, std::string_view symbols) {
    return std::string_view(line.data(), line.size()).find_first_not_of(symbols) == std::string_view::npos;
}

bool isRowShaped(QByteArrayView line) {
    const auto isEdge = [](char symbol) { return symbol == '#' || symbol == '*' || symbol == 'B'; };
    const QByteArrayView core = withoutOuterFloor(line);
    return !core.isEmpty() && isEdge(core.front()) && isEdge(core.back());
}

bool isPacked(QByteArrayView line) {
    const tl::expected<QByteArrayList, RunFault> rows = unpackRows(line);
    if (!rows)
        return rows.error() == RunFault::TooLarge && line.contains('#');
    return std::ranges::any_of(*rows, isRowShaped) &&
           std::ranges::all_of(*rows, [](const QByteArray& row) { return isRowShaped(row) || isMadeOf(row, kFloor); });
}

} // namespace

QByteArrayView withoutOuterFloor(QByteArrayView line) {
    const std::string_view view(line.data(), line.size());
    const size_t first = view.find_first_not_of(kFloor);
    return first == std::string_view::npos ? QByteArrayView()
                                           : line.sliced(first, view.find_last_not_of(kFloor) + 1 - first);
}

tl::expected<QByteArrayList, RunFault> unpackRows(QByteArrayView line) {
    return expandRuns(trimmedRight(line, {0, line.size()}).in(line)).map([](const QByteArray& expanded) {
        return (expanded.endsWith('|') ? expanded.chopped(1) : expanded).split('|');
    });
}

RowKind rowKindOf(QByteArrayView line) {
    line = trimmedRight(line, {0, line.size()}).in(line);
    if (isMadeOf(line, kRowSymbols)) {
        if (isRowShaped(line))
            return RowKind::Row;
        return !line.isEmpty() && isMadeOf(line, kFloor) ? RowKind::Floor : RowKind::Text;
    }
    if (isMadeOf(line, kPackedSymbols) && isPacked(line))
        return RowKind::Packed;
    return isRowShaped(line) ? RowKind::Stray : RowKind::Text;
}

bool isLineOfStars(QByteArrayView line) {
    return isMadeOf(line, "* \t-_0123456789") && line.contains('*');
}

bool isMovesLine(QByteArrayView line) {
    return isMadeOf(line, "lurdLURD0123456789()*[] \t") && !isMadeOf(line, "0123456789()*[] \t");
}

std::optional<KeyLine> readKeyLine(QByteArrayView line) {
    Span rest = trimmed(line, {0, line.size()});
    const bool commented = rest.in(line).startsWith(';');
    rest = trimmed(line, {rest.begin + (commented ? 1 : 0), rest.end});
    Span key = Span::at(rest.begin);
    while (key.end < rest.end && !isBlank(line[key.end]) && line[key.end] != ':' && line[key.end] != '=')
        ++key.end;
    rest = trimmed(line, {key.end, rest.end});
    // Some programs give a solution's counts before the colon, as in "Solution (2/2): RR".
    if (const qsizetype closing = rest.in(line).startsWith('(') ? rest.in(line).indexOf("):") : -1;
        closing > 0 && key.in(line).compare("solution", Qt::CaseInsensitive) == 0)
        rest.begin += closing + 1;
    if (key.isEmpty() || rest.isEmpty())
        return std::nullopt;
    const bool marked = line[rest.begin] == ':' || line[rest.begin] == '=';
    if (!marked && !commented)
        return std::nullopt;
    return KeyLine{key.in(line).toByteArray().toLower(), trimmed(line, {rest.begin + (marked ? 1 : 0), rest.end}),
                   !marked};
}

std::optional<Span> movesOfSolutionLine(QByteArrayView line) {
    const std::optional<KeyLine> keyLine = readKeyLine(line);
    if (keyLine && keyLine->key == "solution" && isMovesLine(keyLine->value.in(line)))
        return keyLine->value;
    return std::nullopt;
}

CommentMark commentMarkOf(QByteArrayView line) {
    line = line.trimmed();
    const auto startsWith = [&](QByteArrayView word) {
        return line.size() >= word.size() && qstrnicmp(line.data(), word.data(), word.size()) == 0;
    };
    if (!startsWith("comment"))
        return CommentMark::None;
    if (startsWith("comment-end:") || startsWith("comment_end:"))
        return CommentMark::End;
    return startsWith("comment:") ? CommentMark::Opening : CommentMark::None;
}

} // namespace triptych::colorban
