#include "core/text/lines.h"

namespace triptych {

Line lineAt(QByteArrayView bytes, qsizetype begin) {
    qsizetype end = begin;
    while (end < bytes.size() && bytes[end] != '\n' && bytes[end] != '\r')
        ++end;
    const qsizetype ending = bytes.sliced(end).startsWith("\r\n") ? 2 : 1;
    return {{begin, end}, std::min(end + ending, bytes.size())};
}

std::vector<Line> splitLines(QByteArrayView bytes) {
    std::vector<Line> lines;
    for (qsizetype begin = 0; begin < bytes.size(); begin = lines.back().next)
        lines.push_back(lineAt(bytes, begin));
    return lines;
}

Span trimmedRight(QByteArrayView bytes, Span span) {
    while (!span.isEmpty() && isBlank(bytes[span.end - 1]))
        --span.end;
    return span;
}

Span trimmed(QByteArrayView bytes, Span span) {
    while (!span.isEmpty() && isBlank(bytes[span.begin]))
        ++span.begin;
    return trimmedRight(bytes, span);
}

std::vector<Span> splitWords(QByteArrayView bytes, Span span) {
    std::vector<Span> words;
    for (qsizetype at = span.begin; at < span.end; ++at) {
        if (isBlank(bytes[at]))
            continue;
        if (words.empty() || words.back().end != at)
            words.push_back(Span::at(at));
        ++words.back().end;
    }
    return words;
}

qsizetype characterEnd(QByteArrayView bytes, qsizetype begin) {
    const auto lead = static_cast<uchar>(bytes[begin]);
    const qsizetype length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
    const bool whole = length > 1 && begin + length <= bytes.size() && bytes.sliced(begin, length).isValidUtf8();
    return begin + (whole ? length : 1);
}

} // namespace triptych
