#include "core/text/text.h"

#include <QString>
#include <algorithm>

namespace triptych {
namespace {

constexpr qsizetype kPieceSize = 32 << 10;

qsizetype countLineEnds(QByteArrayView bytes) {
    qsizetype count = 0;
    const std::string_view view(bytes.data(), bytes.size());
    for (size_t at = view.find('\n'); at != std::string_view::npos; at = view.find('\n', at + 1))
        ++count;
    for (size_t at = view.find('\r'); at != std::string_view::npos; at = view.find('\r', at + 1))
        count += at + 1 == view.size() || view[at + 1] != '\n' ? 1 : 0;
    return count;
}

} // namespace

/// No piece is empty, and no CRLF lies across two of them.
struct Text::Pieces {
    struct Piece {
        QByteArray buffer;
        QByteArrayView bytes; ///< in `buffer`
        qsizetype lineEnds = 0;
        qsizetype offset = 0;
        qsizetype lineEndsBefore = 0;
    };

    std::vector<Piece> list;
    qsizetype size = 0;
    qsizetype lineEnds = 0;

    void add(Piece piece) {
        if (!list.empty() && list.back().bytes.back() == '\r' && piece.bytes.front() == '\n') {
            const Piece last = list.back();
            list.pop_back();
            size = last.offset;
            lineEnds = last.lineEndsBefore;
            addBytes(last.bytes.toByteArray().append(piece.bytes));
            return;
        }
        piece.offset = size;
        piece.lineEndsBefore = lineEnds;
        size += piece.bytes.size();
        lineEnds += piece.lineEnds;
        list.push_back(std::move(piece));
    }

    void addBytes(const QByteArray& buffer) {
        for (qsizetype begin = 0; begin < buffer.size();) {
            // The last piece takes the remainder, so that edits do not leave crumbs.
            qsizetype end = buffer.size() - begin < 2 * kPieceSize ? buffer.size() : begin + kPieceSize;
            if (end < buffer.size() && buffer[end - 1] == '\r' && buffer[end] == '\n')
                ++end;
            const QByteArrayView bytes = Span{begin, end}.in(buffer);
            add({buffer, bytes, countLineEnds(bytes)});
            begin = end;
        }
    }

    /// The piece that holds `at`; the last one for the end of the text.
    size_t indexOf(qsizetype at) const {
        return std::ranges::upper_bound(list, at, {}, &Piece::offset) - list.begin() - 1;
    }

    void copy(Span span, QByteArray& into) const {
        for (size_t index = span.isEmpty() ? 0 : indexOf(span.begin); !span.isEmpty(); ++index) {
            const Piece& piece = list[index];
            const QByteArrayView rest = piece.bytes.sliced(span.begin - piece.offset);
            const qsizetype taken = std::min(rest.size(), span.size());
            into.append(rest.first(taken));
            span.begin += taken;
        }
    }
};

Text::Text() : m_pieces(std::make_shared<Pieces>()) {}

Text::Text(const QByteArray& bytes) {
    auto pieces = std::make_shared<Pieces>();
    pieces->addBytes(bytes);
    m_pieces = std::move(pieces);
}

qsizetype Text::size() const {
    return m_pieces->size;
}

char Text::at(qsizetype offset) const {
    Q_ASSERT(offset >= 0 && offset < size());
    const Pieces::Piece& piece = m_pieces->list[m_pieces->indexOf(offset)];
    return piece.bytes[offset - piece.offset];
}

QByteArray Text::slice(Span span) const {
    Q_ASSERT(0 <= span.begin && span.begin <= span.end && span.end <= size());
    if (span.size() == size() && !isEmpty()) {
        const QByteArray& first = m_pieces->list.front().buffer;
        const auto inPlace = [&](const Pieces::Piece& piece) {
            return piece.buffer.constData() == first.constData() &&
                   piece.bytes.data() - first.constData() == piece.offset;
        };
        if (first.size() == size() && std::ranges::all_of(m_pieces->list, inPlace))
            return first;
    }
    QByteArray bytes;
    bytes.reserve(span.size());
    m_pieces->copy(span, bytes);
    return bytes;
}

qsizetype Text::lineCount() const {
    return m_pieces->lineEnds + 1;
}

qsizetype Text::lineOf(qsizetype offset) const {
    if (offset >= size())
        return m_pieces->lineEnds;
    const Pieces::Piece& piece = m_pieces->list[m_pieces->indexOf(offset)];
    QByteArrayView before = piece.bytes.first(offset - piece.offset);
    if (before.endsWith('\r') && piece.bytes[before.size()] == '\n')
        before.chop(1);
    return piece.lineEndsBefore + countLineEnds(before);
}

qsizetype Text::lineStart(qsizetype line) const {
    if (line <= 0 || line >= lineCount())
        return line <= 0 ? 0 : size();
    const Pieces::Piece& piece =
        *(std::ranges::lower_bound(m_pieces->list, line, {}, &Pieces::Piece::lineEndsBefore) - 1);
    const char* at = piece.bytes.begin();
    for (qsizetype passed = piece.lineEndsBefore; passed < line; ++at) {
        const bool loneReturn = *at == '\r' && (at + 1 == piece.bytes.end() || at[1] != '\n');
        passed += *at == '\n' || loneReturn ? 1 : 0;
    }
    return piece.offset + (at - piece.bytes.begin());
}

Span Text::lineSpan(qsizetype line) const {
    Span span{lineStart(line), lineStart(line + 1)};
    for (const char ending : {'\n', '\r'}) {
        if (!span.isEmpty() && at(span.end - 1) == ending)
            --span.end;
    }
    return span;
}

Position Text::positionOf(qsizetype offset) const {
    offset = std::clamp<qsizetype>(offset, 0, size());
    const qsizetype line = lineOf(offset);
    const QString before = QString::fromUtf8(slice({lineStart(line), offset}));
    return {line + 1, 1 + std::ranges::count_if(before, [](QChar unit) { return !unit.isLowSurrogate(); })};
}

QByteArray Text::lineEndNear(qsizetype offset) const {
    if (lineCount() == 1)
        return "\n";
    const qsizetype line = std::min(lineOf(offset), lineCount() - 2);
    return slice({lineSpan(line).end, lineStart(line + 1)});
}

Text Text::edited(const Edits& edits) const {
    const Edits ordered = sorted(edits);
    const Pieces& old = *m_pieces;
    auto pieces = std::make_shared<Pieces>();
    pieces->list.reserve(old.list.size() + 1);

    QByteArray fresh;
    qsizetype done = 0;
    // Whole pieces are shared; what is left of a piece that an edit touches joins the new bytes.
    const auto keepUntil = [&](qsizetype end) {
        while (done < end) {
            const Pieces::Piece& piece = old.list[old.indexOf(done)];
            const qsizetype pieceEnd = piece.offset + piece.bytes.size();
            if (done == piece.offset && (pieceEnd < end || (pieceEnd == end && piece.bytes.size() >= kPieceSize))) {
                pieces->addBytes(std::exchange(fresh, {}));
                pieces->add(piece);
            } else {
                old.copy({done, std::min(pieceEnd, end)}, fresh);
            }
            done = std::min(pieceEnd, end);
        }
    };
    for (const Edit& edit : ordered) {
        Q_ASSERT(done <= edit.span.begin && edit.span.begin <= edit.span.end && edit.span.end <= size());
        keepUntil(edit.span.begin);
        fresh.append(edit.text);
        done = edit.span.end;
    }
    keepUntil(size());
    pieces->addBytes(fresh);

    Text result = *this;
    result.m_pieces = std::move(pieces);
    return result;
}

Edits Text::inverse(const Edits& edits) const {
    Edits back = sorted(edits);
    qsizetype shift = 0;
    for (Edit& edit : back) {
        const qsizetype begin = edit.span.begin + shift;
        shift += edit.growth();
        edit = {{begin, begin + edit.text.size()}, slice(edit.span)};
    }
    return back;
}

bool Text::operator==(const Text& other) const {
    if (size() != other.size())
        return false;
    return std::ranges::all_of(m_pieces->list, [&](const Pieces::Piece& piece) {
        const Pieces::Piece& twin = other.m_pieces->list[other.m_pieces->indexOf(piece.offset)];
        const bool shared = twin.offset == piece.offset && twin.bytes.data() == piece.bytes.data() &&
                            twin.bytes.size() == piece.bytes.size();
        return shared || other.slice({piece.offset, piece.offset + piece.bytes.size()}) == piece.bytes;
    });
}

} // namespace triptych
