#include "core/text/excerpt.h"

#include "core/text/lines.h"

namespace triptych {
namespace {

constexpr qsizetype kWholeTextBytes = 2 << 20;
constexpr qsizetype kLongestLine = 10'000;
constexpr qsizetype kExcerptReach = 4'000;

/// The end of the line end or the character at `begin`.
qsizetype unitEnd(QByteArrayView bytes, qsizetype begin) {
    return bytes.sliced(begin).startsWith("\r\n") ? begin + 2 : characterEnd(bytes, begin);
}

void appendShown(QString& shown, QByteArrayView unit) {
    if (unit.front() == '\r') {
        shown += '\n';
    } else if (!(unit.front() & 0x80)) {
        shown += QLatin1Char(unit.front());
    } else {
        // Qt's text classes take these for the end of a paragraph or a frame, and drop a leading byte-order mark.
        const QString character = QString::fromUtf8(unit);
        const bool special = character.isEmpty() || QStringView(u"\u2028\u2029\uFDD0\uFDD1").contains(character[0]);
        shown += special || unit.size() == 1 ? QString(QChar::ReplacementCharacter) : character;
    }
}

/// The start of `offset`'s line if that is near, else the start of its character.
qsizetype cleanCut(const Text& text, qsizetype offset) {
    if (offset <= 0 || offset >= text.size())
        return std::clamp<qsizetype>(offset, 0, text.size());
    if (const qsizetype start = text.lineStart(text.lineOf(offset)); offset - start < kExcerptReach / 8)
        return start;
    for (int back = 0; back < 3 && (text.at(offset) & 0xC0) == 0x80; ++back)
        --offset;
    return text.at(offset) == '\n' && text.at(offset - 1) == '\r' ? offset - 1 : offset;
}

} // namespace

bool Excerpt::isComfortable(QByteArrayView bytes) {
    return bytes.size() <= kWholeTextBytes &&
           std::ranges::all_of(splitLines(bytes), [](const Line& line) { return line.span.size() <= kLongestLine; });
}

Excerpt Excerpt::around(const Text& text, qsizetype offset) {
    if (text.size() <= kWholeTextBytes && isComfortable(text.bytes()))
        return {text, {0, text.size()}};
    return {text, {cleanCut(text, offset - kExcerptReach), cleanCut(text, offset + kExcerptReach)}};
}

QString Excerpt::shown(Span span) const {
    const QByteArray bytes = m_text.slice(span);
    QString result;
    result.reserve(bytes.size());
    for (Span unit; unit.end < bytes.size();) {
        unit = {unit.end, unitEnd(bytes, unit.end)};
        appendShown(result, unit.in(bytes));
    }
    return result;
}

Excerpt::Caret Excerpt::caretAt(qsizetype offset) const {
    offset = std::clamp(offset, m_span.begin, m_span.end);
    const qsizetype line = m_text.lineOf(offset);
    const Span content = m_text.lineSpan(line);
    const qsizetype begin = std::max(content.begin, m_span.begin);
    return {static_cast<int>(line - firstLine()),
            static_cast<int>(shown({begin, std::max(begin, std::min(offset, content.end))}).size())};
}

qsizetype Excerpt::offsetAt(Caret caret) const {
    return advanced(std::clamp(m_text.lineStart(firstLine() + caret.line), m_span.begin, m_span.end), caret.column);
}

qsizetype Excerpt::advanced(qsizetype offset, qsizetype units) const {
    const QByteArray bytes = m_text.slice({offset, std::min(offset + 4 * units, m_span.end)});
    qsizetype at = 0;
    while (units > 0 && at < bytes.size()) {
        const qsizetype end = unitEnd(bytes, at);
        units -= end - at == 4 ? 2 : 1;
        at = end;
    }
    return offset + at;
}

Edits Excerpt::typed(Caret caret, qsizetype removed, QString added) const {
    const qsizetype begin = offsetAt(caret);
    const QString old = shown({begin, advanced(begin, removed)});
    added.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');

    qsizetype head = std::ranges::mismatch(old, std::as_const(added)).in1 - old.begin();
    if (head > 0 && old[head - 1].isHighSurrogate())
        --head;
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, added.crbegin(), added.crend() - head).first - old.rbegin();
    if (tail > 0 && old[old.size() - tail].isLowSurrogate())
        --tail;
    if (old == added)
        return {};
    const Span span{advanced(begin, head), advanced(begin, old.size() - tail)};
    return {{span, added.sliced(head).chopped(tail).toUtf8().replace('\n', m_text.lineEndNear(span.begin))}};
}

} // namespace triptych
