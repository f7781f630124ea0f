#include "core/colorban/jwon/member_edits.h"

#include "core/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <span>

namespace triptych::colorban::jwon {
namespace {

/// How a new line starts: its line end and indent.
struct Margin {
    QByteArray lineStart;

    static Margin at(const Text& text, qsizetype offset) {
        const QByteArray line = text.slice({text.lineStart(text.lineOf(offset)), offset});
        return {text.lineEndNear(offset) + line.left(trimmed(line, {0, line.size()}).begin)};
    }
    Margin deeper() const { return {lineStart + (lineStart.endsWith('\t') ? "\t" : "    ")}; }
};

QByteArray scalarJson(const QVariant& scalar) {
    const QJsonDocument document(QJsonArray{QJsonValue::fromVariant(scalar)});
    return document.toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray valueJson(const Value& value, const Margin& margin);

QByteArray itemJson(const Value& item, bool withKey, const Margin& margin) {
    return (withKey ? scalarJson(item.key) + ": " : QByteArray()) + valueJson(item, margin);
}

QByteArray valueJson(const Value& value, const Margin& margin) {
    if (!value.isObject() && value.kind != Value::Kind::Array)
        return scalarJson(value.scalar);
    QByteArrayList items;
    for (const Value& item : value.items)
        items << margin.deeper().lineStart + itemJson(item, value.isObject(), margin.deeper());
    const QByteArray inside = items.isEmpty() ? QByteArray() : items.join(',') + margin.lineStart;
    return value.isObject() ? '{' + inside + '}' : '[' + inside + ']';
}

bool hasCommaInMark(const Value& item) {
    return item.ownLine && item.comma == item.begin + 1;
}

/// The items that stand in the text, which those of `/=` alone do not.
std::span<const Value> writtenItems(const Value& parent) {
    const auto end = std::ranges::find_if(parent.items, [](const Value& item) { return item.span.end == 0; });
    return {parent.items.begin(), end};
}

Edits replaceItem(const Text& text, const Value& old, const Value& item) {
    const Margin margin = Margin::at(text, old.begin);
    if (!old.ownLine)
        return {{old.span, valueJson(item, margin)}};
    const QString string = item.text();
    if (item.isString() && !old.key.isEmpty() && !string.isEmpty() && string == string.trimmed() &&
        !string.contains('"'))
        return {{old.span, (old.span.isEmpty() ? " " : "") + scalarJson(string).sliced(1).chopped(1)}};
    return {{{old.begin, old.span.end}, itemJson(item, true, margin) + (hasCommaInMark(old) ? "," : "")}};
}

Edits appendItem(const Text& text, const Value& parent, const Value& item) {
    const std::span<const Value> items = writtenItems(parent);
    const qsizetype openingLine = text.lineOf(parent.span.begin);
    if (items.empty()) {
        const Margin outer = Margin::at(text, parent.span.begin);
        const QByteArray tail = text.lineOf(parent.span.end - 1) == openingLine ? outer.lineStart : QByteArray();
        const Margin inner = outer.deeper();
        return {{Span::at(parent.inside), inner.lineStart + itemJson(item, parent.isObject(), inner) + tail}};
    }
    const Value& last = items.back();
    const Margin margin = Margin::at(text, last.begin);
    const QByteArray written =
        (text.lineOf(last.begin) == openingLine ? " " : margin.lineStart) + itemJson(item, parent.isObject(), margin);
    if (!last.ownLine)
        return {{Span::at(last.span.end), ',' + written}};
    return {{{last.begin + 1, last.begin + 2}, ","}, {Span::at(last.span.end), written}};
}

Edits removeAdditions(const Envelope& envelope, const QStringList& path) {
    Edits edits;
    for (const Addition& addition : envelope.additions) {
        if (path.front() == addition.key)
            edits.push_back({addition.line, {}});
    }
    return edits;
}

/// The span, with its lines if nothing else stands on them.
Span withEmptiedLines(const Text& text, Span span) {
    const Span lines{text.lineStart(text.lineOf(span.begin)), text.lineStart(text.lineOf(span.end) + 1)};
    const QByteArray rest = text.slice({lines.begin, span.begin}) + text.slice({span.end, lines.end});
    return rest.trimmed().isEmpty() ? lines : span;
}

} // namespace

QByteArray plainJson(const Value& value) {
    return valueJson(value, {"\n"});
}

Result<Edits> setMember(const Text& text, const Envelope& envelope, const QStringList& path, const Value& value) {
    Q_ASSERT(!path.isEmpty());
    if (envelope.exists() && !envelope.top.exists())
        return failure(Tr::tr("The envelope cannot be read. Mend its error first."));
    const Value* parent = &envelope.top;
    qsizetype depth = 0;
    while (depth + 1 < path.size() && (*parent)[path[depth]].kind >= Value::Kind::Array)
        parent = &(*parent)[path[depth++]];
    Value item = value;
    for (qsizetype step = path.size() - 1; step > depth; --step)
        item = Value::object({{path[step], item}});
    item.key = path[depth];

    if (!envelope.exists()) {
        const QByteArray lineEnd = text.lineEndNear(0);
        const Margin margin = Margin{lineEnd}.deeper();
        return Edits{{{}, "/{" + margin.lineStart + itemJson(item, true, margin) + lineEnd + "/}" + lineEnd + lineEnd}};
    }
    const Value& old = (*parent)[item.key];
    Edits edits = old.span.end > 0 ? replaceItem(text, old, item) : appendItem(text, *parent, item);
    append(edits, removeAdditions(envelope, path));
    return edits;
}

Edits removeMember(const Text& text, const Envelope& envelope, const QStringList& path) {
    Q_ASSERT(!path.isEmpty());
    const Value& item = envelope.top.at(path);
    Edits edits = item.exists() ? removeAdditions(envelope, path) : Edits();
    if (item.span.end == 0)
        return edits;
    edits.push_back({withEmptiedLines(text, {item.begin, std::max(item.span.end, item.comma + 1)}), {}});
    const std::span<const Value> items = writtenItems(envelope.top.at(path.first(path.size() - 1)));
    if (item.comma < 0 && items.size() > 1) {
        const Value& before = items[items.size() - 2];
        edits.push_back({{before.comma, before.comma + 1}, hasCommaInMark(before) ? "." : ""});
    }
    return edits;
}

} // namespace triptych::colorban::jwon
