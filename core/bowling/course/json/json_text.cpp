#include "core/bowling/course/json/json_text.h"

#include "core/bowling/course/json/json_node.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace triptych::bowling {
namespace {

QByteArray textBetween(const QByteArray& bytes, qsizetype begin, qsizetype end) {
    return bytes.sliced(begin, end - begin);
}

/// Returns what stands between a child and the one before it.
QByteArray gapBefore(const QByteArray& bytes, const JsonNode& parent, qsizetype child) {
    return textBetween(bytes, child == 0 ? parent.span.begin + 1 : parent.children[child - 1].span.end,
                       parent.children[child].keyBegin);
}

QByteArray separatorAfterLead(const QByteArray& lead) {
    return lead.isEmpty() ? QByteArray(", ") : ',' + lead;
}

/// Returns what to put before a new child of a parent that has some.
QByteArray usualSeparator(const QByteArray& bytes, const JsonNode& parent) {
    const qsizetype last = std::ssize(parent.children) - 1;
    return last > 0 ? gapBefore(bytes, parent, last) : separatorAfterLead(gapBefore(bytes, parent, 0));
}

QByteArray withoutChild(QByteArray bytes, const JsonNode& parent, qsizetype child) {
    const std::vector<JsonNode>& all = parent.children;
    Span span{all[child].keyBegin, all[child].span.end};
    if (child > 0)
        span.begin = all[child - 1].span.end;
    else if (all.size() > 1)
        span.end = all[1].keyBegin;
    return bytes.remove(span.begin, span.size());
}

} // namespace

QByteArray jsonNumber(double number) {
    return QByteArray::number(number + 0.0, 'f', QLocale::FloatingPointShortest);
}

QByteArray jsonString(const QString& string) {
    return QJsonDocument(QJsonArray{string}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray memberText(const QByteArray& object, const QString& key) {
    const JsonNode node = JsonNode::ofValid(object);
    const JsonNode* member = node.member(key);
    return member ? member->span.in(object).toByteArray() : QByteArray();
}

QByteArray withMember(const QByteArray& object, const QString& key, const QByteArray& value) {
    const JsonNode node = JsonNode::ofValid(object);
    if (node.type != JsonNode::Type::Object)
        return withMember("{}", key, value);
    const JsonNode* member = node.member(key);
    if (value.isEmpty())
        return member ? withMember(withoutChild(object, node, member - node.children.data()), key, {}) : object;
    QByteArray changed = object;
    if (member)
        return changed.replace(member->span.begin, member->span.size(), value);
    const QByteArray added = jsonString(key) + ": " + value;
    return node.children.empty() ? changed.insert(node.span.begin + 1, added)
                                 : changed.insert(node.children.back().span.end, usualSeparator(object, node) + added);
}

QByteArrayList itemTexts(const QByteArray& array) {
    QByteArrayList items;
    if (const JsonNode node = JsonNode::ofValid(array); node.type == JsonNode::Type::Array) {
        for (const JsonNode& item : node.children)
            items << item.span.in(array).toByteArray();
    }
    return items;
}

QByteArray withItems(const QByteArray& array, const QByteArrayList& items, const QByteArray& lead) {
    const JsonNode node = JsonNode::ofValid(array);
    const qsizetype oldCount = node.type == JsonNode::Type::Array ? std::ssize(node.children) : 0;
    if (items.isEmpty())
        return node.type == JsonNode::Type::Array && oldCount == 0 ? array : QByteArray("[]");
    if (oldCount == 0)
        return '[' + lead + items.join(separatorAfterLead(lead)) + lead.left(std::max<qsizetype>(lead.size() - 2, 0)) +
               ']';
    const QByteArray usual = usualSeparator(array, node);
    QByteArray text = '[' + gapBefore(array, node, 0);
    qsizetype same = 0;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (index == same && index < oldCount && node.children[index].span.in(array) == items[index])
            ++same;
        // The items before the first change keep their gaps, and those after it keep theirs as counted from the end.
        const qsizetype old = index < same ? index : index - items.size() + oldCount;
        if (index > 0)
            text += old > 0 && (index < same || old >= same) ? gapBefore(array, node, old) : usual;
        text += items[index];
    }
    return text + textBetween(array, node.children.back().span.end, node.span.end);
}

} // namespace triptych::bowling
