#include "core/colorban/jwon/lexer.h"

#include "core/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace triptych::colorban::jwon {
namespace {

Token faultToken(Span span, const QString& message) {
    return {Token::kFault, span, message};
}

std::optional<QVariant> readScalar(const QByteArray& json) {
    const QJsonArray array = QJsonDocument::fromJson('[' + json + ']').array();
    if (array.size() != 1)
        return std::nullopt;
    return array[0].isDouble() ? array[0].toDouble() : (array[0].isNull() ? QVariant() : array[0].toVariant());
}

bool isPunctuation(char byte) {
    return std::string_view("{}[]:,").find(byte) != std::string_view::npos;
}

} // namespace

Token Lexer::next() {
    while (m_ready.empty()) {
        m_at = trimmed(m_bytes, {m_at, m_line.span.end}).begin;
        if (m_at < m_line.span.end)
            return readJson();
        if (!nextLine())
            return {Token::kEnd, Span::at(m_bytes.size())};
        if (m_at < m_line.span.end && m_bytes[m_at] == '/')
            readSlashLine();
    }
    Token token = std::move(m_ready.front());
    m_ready.pop_front();
    return token;
}

bool Lexer::nextLine() {
    if (m_line.next >= m_bytes.size())
        return false;
    m_line = lineAt(m_bytes, m_line.next);
    m_at = trimmed(m_bytes, m_line.span).begin;
    return true;
}

void Lexer::readSlashLine() {
    const Span line = trimmed(m_bytes, m_line.span);
    m_at = m_line.span.end;
    switch (const char mark = line.size() > 1 ? m_bytes[line.begin + 1] : '/') {
    case '{':
    case '}': m_ready.push_back({mark, line, {}, true}); break;
    case ',':
    case '.':
    case '=': readMemberLine(line); break;
    case '"': readBlock(line); break;
    case '\\': pause(); break;
    default: break;
    }
}

void Lexer::readMemberLine(Span line) {
    const char mark = m_bytes[line.begin + 1];
    Span key = Span::at(trimmed(m_bytes, {line.begin + 2, line.end}).begin);
    while (key.end < line.end && !isBlank(m_bytes[key.end]))
        ++key.end;
    const Span text = trimmed(m_bytes, {key.end, line.end});
    const QString name = QString::fromUtf8(key.in(m_bytes));
    Token value = stringToken(text, text);
    if (mark == '=' && value.kind != Token::kFault) {
        additions.push_back({name, value.value.toString(), m_line.whole()});
        return;
    }
    if (mark != '=') {
        m_ready.push_back({Token::kScalar, {line.begin, key.end}, name, true});
        m_ready.push_back({':', Span::at(key.end)});
    }
    m_ready.push_back(std::move(value));
    if (mark == ',')
        m_ready.push_back({',', {line.begin + 1, line.begin + 2}, {}, true});
}

void Lexer::readBlock(Span line) {
    const bool indented = line.begin > m_line.span.begin;
    const QByteArray word = trimmed(m_bytes, {line.begin + 2, line.end}).in(m_bytes).toByteArray();
    const QByteArray closing = '/' + (word.isEmpty() ? QByteArray("\"") : word);
    QStringList lines;
    while (nextLine()) {
        if (m_bytes.sliced(m_at).startsWith(closing)) {
            m_at += closing.size();
            m_ready.push_back({Token::kScalar, {line.begin, m_at}, lines.join('\n')});
            return;
        }
        lines << QString::fromUtf8(Span{indented ? m_at : m_line.span.begin, m_line.span.end}.in(m_bytes));
    }
    m_ready.push_back(faultToken(line, Tr::tr("This text has no closing %1.").arg(QString::fromUtf8(closing))));
}

void Lexer::pause() {
    pauses.push_back({m_line.next, m_bytes.size()});
    while (nextLine()) {
        if (m_bytes.sliced(m_at).startsWith("/:")) {
            pauses.back().end = m_line.span.begin;
            break;
        }
    }
    m_at = m_line.span.end;
}

Token Lexer::readJson() {
    const qsizetype begin = m_at++;
    const qsizetype end = m_line.span.end;
    if (isPunctuation(m_bytes[begin]))
        return {m_bytes[begin], {begin, m_at}};
    if (m_bytes[begin] == '"') {
        while (m_at < end && m_bytes[m_at] != '"')
            m_at += m_bytes[m_at] == '\\' ? 2 : 1;
        if (m_at >= end)
            return faultToken({begin, end}, Tr::tr("This text has no closing quote."));
        ++m_at;
        return stringToken({begin, m_at}, {begin + 1, m_at - 1});
    }
    while (m_at < end && !isBlank(m_bytes[m_at]) && !isPunctuation(m_bytes[m_at]))
        ++m_at;
    const Span word{begin, m_at};
    if (const std::optional<QVariant> scalar = readScalar(word.in(m_bytes).toByteArray()))
        return {Token::kScalar, word, *scalar};
    return faultToken(word, Tr::tr("Text needs double quotes round it, and a comment a line of its own."));
}

Token Lexer::stringToken(Span span, Span contents) const {
    const QString written = QString::fromUtf8(contents.in(m_bytes));
    if (!written.contains('\\'))
        return {Token::kScalar, span, written};
    QString json = "\"";
    bool valid = true;
    for (qsizetype at = 0; at < written.size(); ++at) {
        if (written[at] == '\\' || written[at] == '"')
            json += '\\';
        // Qt would let an unknown escape pass, and the game does not.
        if (written[at] == '\\') {
            ++at;
            valid = valid && at < written.size() && QStringView(u"\"\\/bfnrtu").contains(written[at]);
        }
        json += written.mid(at, 1);
    }
    if (const std::optional<QVariant> scalar = valid ? readScalar(json.toUtf8() + '"') : std::nullopt)
        return {Token::kScalar, span, *scalar};
    return faultToken(span, Tr::tr("A backslash here starts no escape. Write two for one."));
}

} // namespace triptych::colorban::jwon
