#pragma once

#include "core/text/lines.h"

#include <QVariant>
#include <deque>

namespace triptych::colorban::jwon {

struct Token {
    /// One of `{}[]:,`, or one of the constants.
    char kind = kEnd;
    Span span;
    QVariant value; ///< a scalar, or for a fault its message
    bool ownLine = false;

    static constexpr char kScalar = 's';
    static constexpr char kFault = '!';
    static constexpr char kEnd = 0;
};

/// A line `/= key value`.
struct Addition {
    QString key;
    QString text;
    Span line;
};

/// Turns JWON into the tokens of the JSON that it stands for.
class Lexer {
public:
    Lexer(QByteArrayView bytes, qsizetype begin) : m_bytes(bytes), m_line{Span::at(begin), begin}, m_at(begin) {}

    /// Reads the next token, and moves past it.
    Token next();
    /// Returns the end of the line of the last token.
    qsizetype lineEnd() const { return m_line.next; }

    std::vector<Addition> additions;
    /// What lies between `/\` and `/:`.
    std::vector<Span> pauses;

private:
    bool nextLine();
    void readSlashLine();
    void readMemberLine(Span line);
    void readBlock(Span line);
    void pause();
    Token readJson();
    Token stringToken(Span span, Span contents) const;

    QByteArrayView m_bytes;
    Line m_line;
    qsizetype m_at;
    std::deque<Token> m_ready;
};

} // namespace triptych::colorban::jwon
