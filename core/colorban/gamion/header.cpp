#include "core/colorban/gamion/header.h"

#include "core/colorban/gamion/outline.h"
#include "core/colorban/sokoban/line_kinds.h"
#include "core/text/limits.h"

namespace triptych::colorban {

std::optional<QByteArray> expandMacros(QByteArrayView text, const Macros& macros, qsizetype& budget, int depth) {
    QByteArray expanded;
    for (qsizetype close = text.indexOf("#/>"); close >= 0; close = text.indexOf("#/>")) {
        const qsizetype open = text.first(close).lastIndexOf("<#");
        const auto macro =
            open < 0 ? macros.end() : macros.find(Span{open + 2, close}.in(text).toByteArray().toLower());
        if (macro == macros.end()) {
            expanded += text.first(close + 3);
        } else {
            budget -= macro->size();
            const std::optional<QByteArray> inner = budget < 0 || depth >= limits::kNesting
                                                        ? std::nullopt
                                                        : expandMacros(*macro, macros, budget, depth + 1);
            if (!inner)
                return std::nullopt;
            expanded.append(text.first(open)).append(*inner);
        }
        text = text.sliced(close + 3);
    }
    return expanded.append(text);
}

Header readHeader(QByteArrayView bytes, const jwon::Envelope& envelope) {
    Header header{bytes.size()};
    bool inMacros = false;
    for (qsizetype at = std::min(envelope.end(), bytes.size()); at < bytes.size();) {
        const Line line = lineAt(bytes, at);
        const QByteArrayView text = line.span.in(bytes);
        at = commentBlockEnd(bytes, at).value_or(line.next);
        const qsizetype equals = text.indexOf('=');
        if (text.startsWith(":: ")) {
            inMacros = text.sliced(3).trimmed().compare("macros", Qt::CaseInsensitive) == 0;
        } else if (inMacros && equals > 0) {
            header.macros.insert(text.first(equals).trimmed().toByteArray().toLower(),
                                 unescaped(text.sliced(equals + 1)));
        } else if (const std::optional<KeyLine> credit = readKeyLine(text); credit && !credit->bySpace) {
            const QByteArray key = credit->key == "collection" || credit->key == "set" ? "title" : credit->key;
            if (isCreditKey(key))
                header.credits.push_back(
                    {key, printableText(credit->value.in(text)), line, credit->value.shifted(line.span.begin)});
        }
    }
    return header;
}

} // namespace triptych::colorban
