#include "core/bowling/course/json/json_node.h"

#include "core/text/numbers.h"
#include "core/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace triptych::bowling {
namespace {

/// Finds the places of the values in a text that Qt has accepted, which also bounds how deeply they nest.
class JsonWalker {
public:
    explicit JsonWalker(const QByteArray& bytes) : m_bytes(bytes) {}

    JsonNode value() {
        skipBetweenValues();
        JsonNode node{.span = Span::at(m_at), .keyBegin = m_at};
        if (next() == '{' || next() == '[') {
            readChildren(node);
        } else if (next() == '"') {
            node.type = JsonNode::Type::String;
            node.string = string();
        } else {
            readWord(node);
        }
        node.span.end = m_at;
        return node;
    }

private:
    bool atEnd() const { return m_at >= m_bytes.size(); }
    char next() const { return atEnd() ? '\0' : m_bytes[m_at]; }
    bool nextIsOneOf(std::string_view characters) const { return characters.find(next()) != std::string_view::npos; }

    void skipBetweenValues() {
        while (nextIsOneOf(" \t\r\n,:\xEF\xBB\xBF"))
            ++m_at;
    }

    QString string() {
        const qsizetype begin = m_at++;
        while (!atEnd() && next() != '"')
            m_at += next() == '\\' ? 2 : 1;
        m_at = std::min(m_at + 1, m_bytes.size());
        const QByteArray quoted = m_bytes.sliced(begin, m_at - begin);
        return quoted.contains('\\') ? QJsonDocument::fromJson('[' + quoted + ']').array().at(0).toString()
                                     : QString::fromUtf8(quoted.mid(1, quoted.size() - 2));
    }

    void readWord(JsonNode& node) {
        while (!atEnd() && (m_at == node.span.begin || !nextIsOneOf(" \t\r\n,]}")))
            ++m_at;
        const QByteArrayView word = Span{node.span.begin, m_at}.in(m_bytes);
        if (word.startsWith('t') || word.startsWith('f')) {
            node.type = JsonNode::Type::Flag;
            node.number = word.startsWith('t') ? 1 : 0;
        } else if (const std::optional<double> number = readNumber(word)) {
            node.type = JsonNode::Type::Number;
            node.number = *number;
        }
    }

    void readChildren(JsonNode& node) {
        node.type = next() == '{' ? JsonNode::Type::Object : JsonNode::Type::Array;
        ++m_at;
        for (skipBetweenValues(); !atEnd() && !nextIsOneOf("]}"); skipBetweenValues()) {
            const qsizetype keyBegin = m_at;
            const QString key = node.type == JsonNode::Type::Object ? string() : QString();
            JsonNode& child = node.children.emplace_back(value());
            child.key = key;
            child.keyBegin = keyBegin;
        }
        m_at = std::min(m_at + 1, m_bytes.size());
    }

    const QByteArray& m_bytes;
    qsizetype m_at = 0;
};

/// Returns the character that Qt read last, which is the one that it could not use.
Span spanOfFault(const QByteArray& bytes, qsizetype offset) {
    qsizetype begin = std::clamp<qsizetype>(offset - 1, 0, bytes.size());
    while (begin > 0 && begin < bytes.size() && (bytes[begin] & 0xC0) == 0x80)
        --begin;
    return Span::at(begin);
}

} // namespace

tl::expected<JsonNode, Problem> JsonNode::parse(const QByteArray& bytes) {
    QJsonParseError fault;
    QJsonDocument::fromJson(bytes, &fault);
    if (fault.error == QJsonParseError::NoError)
        return ofValid(bytes);
    if (bytes.trimmed().isEmpty())
        return tl::unexpected(error("not-json", Tr::tr("This file is empty."), {}));
    const QString message = Tr::tr("This is not JSON: %1. Look for a missing comma, bracket or quotation mark.");
    return tl::unexpected(error("not-json", message.arg(fault.errorString()), spanOfFault(bytes, fault.offset)));
}

JsonNode JsonNode::ofValid(const QByteArray& bytes) {
    return JsonWalker(bytes).value();
}

const JsonNode* JsonNode::member(const QString& wanted) const {
    const auto found =
        std::find_if(children.rbegin(), children.rend(), [&](const JsonNode& child) { return child.key == wanted; });
    return type == Type::Object && found != children.rend() ? &*found : nullptr;
}

} // namespace triptych::bowling
