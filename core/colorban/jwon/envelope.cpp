#include "core/colorban/jwon/envelope.h"

#include "core/text/limits.h"
#include "core/text/tr.h"

#include <QSet>

namespace triptych::colorban::jwon {
namespace {

class Parser {
public:
    Parser(QByteArrayView bytes, qsizetype begin) : lexer(bytes, begin), m_token(lexer.next()) {}

    /// Reads the value that starts at the current token, and stops on its last one.
    bool readValue(Value& value, int depth) {
        value.span = m_token.span;
        if (m_token.kind == Token::kScalar) {
            value.kind = Value::Kind::Scalar;
            value.scalar = m_token.value;
            return true;
        }
        if (m_token.kind != '{' && m_token.kind != '[')
            return fail(Tr::tr("A value belongs here."));
        if (depth >= limits::kNesting) {
            fail(Tr::tr("It nests deeper than the limit of %1 levels.").arg(limits::kNesting));
            problems.back().isPastLimit = true;
            return false;
        }
        value.kind = m_token.kind == '{' ? Value::Kind::Object : Value::Kind::Array;
        value.inside = m_token.span.end;
        if (!readItems(value, depth))
            return false;
        value.span.end = m_token.span.end;
        return true;
    }

    Lexer lexer;
    Problems problems;

private:
    void advance() { m_token = lexer.next(); }

    bool fail(const QString& why) {
        const QString cause = m_token.kind == Token::kFault ? m_token.value.toString()
                              : m_token.kind == Token::kEnd ? Tr::tr("It has no closing /}.")
                                                            : why;
        problems.push_back(
            error("envelope-syntax", Tr::tr("The envelope cannot be read. %1").arg(cause), m_token.span));
        return false;
    }

    void warn(Problem problem) {
        if (problems.size() < limits::kProblemsOfAKind)
            problems.push_back(std::move(problem));
    }

    bool readItems(Value& parent, int depth) {
        const char closing = parent.isObject() ? '}' : ']';
        QSet<QString> keys;
        for (advance(); m_token.kind != closing; advance()) {
            Value& item = parent.items.emplace_back();
            item.begin = m_token.span.begin;
            if ((parent.isObject() && !readKey(item, keys)) || !readValue(item, depth + 1))
                return false;
            advance();
            if (m_token.kind == closing)
                return true;
            if (m_token.kind != ',')
                return fail(Tr::tr("A comma or %1 belongs before this.").arg(closing));
            item.comma = m_token.span.begin;
        }
        if (!parent.items.empty()) {
            const Value& last = parent.items.back();
            const Span comma{last.comma, last.comma + 1};
            const bool inMark = last.ownLine && last.comma == last.begin + 1;
            warn(warning("trailing-comma", Tr::tr("The game drops the whole envelope for this last comma. Remove it."),
                         comma, {}, {Fix::of(Tr::tr("Remove the comma"), {{comma, inMark ? "." : ""}})}));
        }
        return true;
    }

    bool readKey(Value& member, QSet<QString>& keys) {
        if (m_token.kind != Token::kScalar || m_token.value.typeId() != QMetaType::QString)
            return fail(Tr::tr("A key in double quotes belongs here."));
        member.key = m_token.value.toString();
        member.ownLine = m_token.ownLine;
        if (keys.contains(member.key))
            warn(warning("duplicate-member",
                         Tr::tr("“%1” stands here twice, and only this one counts.").arg(member.key), m_token.span));
        keys.insert(member.key);
        advance();
        if (m_token.kind != ':')
            return fail(Tr::tr("A colon belongs after the key."));
        advance();
        return true;
    }

    Token m_token;
};

/// A line of `#` may be a banner in the free text, so only a row with a hero shows that the maps have begun.
bool beginsTheMaps(QByteArrayView line) {
    const auto only = [&](std::string_view symbols) {
        return std::string_view(line.data(), line.size()).find_first_not_of(symbols) == std::string_view::npos;
    };
    return line.startsWith(":::map") || (line.contains('#') && only("#@+$*.-_ ") && !only("#$*.-_ "));
}

std::optional<Line> findMark(QByteArrayView bytes, qsizetype from, QByteArrayView mark) {
    while (from < bytes.size()) {
        const Line line = lineAt(bytes, from);
        const QByteArrayView text = trimmed(bytes, line.span).in(bytes);
        if (text.startsWith(mark))
            return line;
        if (beginsTheMaps(text))
            break;
        from = line.next;
    }
    return std::nullopt;
}

void applyAdditions(Envelope& envelope) {
    if (envelope.additions.empty())
        return;
    std::vector<Value>& members = envelope.top.items;
    QHash<QString, size_t> indexes;
    for (size_t index = 0; index < members.size(); ++index)
        indexes.insert(members[index].key, index);
    QHash<size_t, QString> added;
    for (const Addition& addition : envelope.additions) {
        if (!indexes.contains(addition.key)) {
            indexes.insert(addition.key, members.size());
            // One with no span is written in additions alone.
            members.push_back({Value::Kind::Scalar, addition.key});
        }
        added[indexes[addition.key]] += addition.text;
    }
    for (auto text = added.cbegin(); text != added.cend(); ++text)
        members[text.key()].scalar = QString(members[text.key()].text() + *text);
}

} // namespace

Envelope readEnvelope(QByteArrayView bytes) {
    const std::optional<Line> opening = findMark(bytes, 0, "/{");
    if (!opening)
        return {};
    Parser parser(bytes, opening->span.begin);
    Envelope envelope;
    const bool whole = parser.readValue(envelope.top, 0);
    envelope.problems = std::move(parser.problems);
    if (!whole) {
        const std::optional<Line> closing = findMark(bytes, opening->next, "/}");
        envelope.top = {};
        envelope.parts = {{opening->span.begin, closing.value_or(*opening).next}};
        return envelope;
    }
    qsizetype begin = opening->span.begin;
    for (const Span pause : parser.lexer.pauses)
        envelope.parts.push_back({std::exchange(begin, pause.end), pause.begin});
    envelope.parts.push_back({begin, parser.lexer.lineEnd()});
    envelope.additions = std::move(parser.lexer.additions);
    applyAdditions(envelope);
    return envelope;
}

} // namespace triptych::colorban::jwon
