#include "core/colorban/authoring/early_format.h"

#include "core/colorban/gamion/directive.h"
#include "core/colorban/sokoban/line_kinds.h"

namespace triptych::colorban {
namespace {

constexpr QByteArrayView kEarlyMark = ":::colorban";

bool isEarlyRow(QByteArrayView line) {
    const QByteArrayView row = withoutOuterFloor(line.trimmed());
    return row.size() > 1 && row.startsWith('#') && row.endsWith('#');
}

} // namespace

bool isEarlyCollection(const Text& text) {
    return text.slice({0, std::min(text.size(), kEarlyMark.size())}) == kEarlyMark && !text.bytes().contains(":::map");
}

Edits modernizeEarlyCollection(const Text& text) {
    const QByteArray bytes = text.bytes();
    const QByteArray lineEnd = text.lineEndNear(0);
    const std::vector<Line> lines = splitLines(bytes);
    const auto isRow = [&](size_t index) { return index < lines.size() && isEarlyRow(lines[index].span.in(bytes)); };
    Edits edits{{lines.front().whole(), {}}};
    Line title;
    bool afterBoard = false;
    for (size_t index = 1; index < lines.size(); ++index) {
        const QByteArrayView line = lines[index].span.in(bytes);
        const std::optional<KeyLine> credit = afterBoard ? readKeyLine(line) : std::nullopt;
        if (isRow(index)) {
            if (!isRow(index - 1))
                edits.push_back({Span::at(lines[index].span.begin), ":::map" + lineEnd});
            if (isRow(index + 1))
                continue;
            QByteArray end = lineEnd + ":::board_end";
            if (!title.span.isEmpty()) {
                end += lineEnd + directiveText("title", QString::fromUtf8(title.span.in(bytes)));
                edits.push_back({title.whole(), {}});
            }
            edits.push_back({Span::at(lines[index].span.end), end});
            title = {};
            afterBoard = true;
        } else if (credit && isCreditKey(credit->key)) {
            edits.push_back({lines[index].span, directiveText(credit->key, QString::fromUtf8(credit->value.in(line)))});
        } else if (!line.trimmed().isEmpty()) {
            title = lines[index];
        }
    }
    return edits;
}

} // namespace triptych::colorban
