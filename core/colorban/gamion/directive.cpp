#include "core/colorban/gamion/directive.h"

namespace triptych::colorban {
namespace {

/// The original player breaks the line at a backslash and an `n`, even if the backslash is escaped. This invisible
/// character, U+2060, keeps the two apart in the file.
constexpr QByteArrayView kWordJoiner = "\xE2\x81\xA0";

} // namespace

std::optional<KeyValue> readDirective(QByteArrayView bytes, Line line) {
    const Span text = trimmed(bytes, line.span);
    if (text.size() < 4 || !text.in(bytes).startsWith(":::"))
        return std::nullopt;
    const qsizetype equals = text.in(bytes).indexOf('=');
    const Span written{text.begin + 3, equals < 0 ? text.end : text.begin + equals};
    const Span key = trimmed(bytes, written);
    if (key.isEmpty() || bytes[key.begin] == '.')
        return std::nullopt;

    KeyValue keyValue{.key = key.in(bytes).toByteArray().toLower(), .line = line};
    keyValue.valueSpan = trimmed(bytes, {std::min(written.end + 1, text.end), text.end});
    keyValue.value = printableText(unescaped(keyValue.valueSpan.in(bytes)));
    keyValue.lenient = text.begin != line.span.begin || written.in(bytes) != keyValue.key ||
                       (equals >= 0 && keyValue.valueSpan.isEmpty());
    return keyValue;
}

QByteArray directiveText(QByteArrayView key, const QString& value) {
    QByteArray text = printableText(value.toUtf8()).trimmed().toUtf8();
    text.replace('\\', "\\\\")
        .replace("\\n", '\\' + kWordJoiner.toByteArray() + 'n')
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\n', "\\n");
    return ":::" + key.toByteArray() + (text.isEmpty() ? "" : "=") + text;
}

QByteArray unescaped(QByteArrayView value) {
    QByteArray text;
    text.reserve(value.size());
    for (qsizetype at = 0; at < value.size(); ++at) {
        const bool escape =
            value[at] == '\\' && at + 1 < value.size() && (value[at + 1] == 'n' || value[at + 1] == '\\');
        at += escape ? 1 : 0;
        text += escape && value[at] == 'n' ? '\n' : value[at];
    }
    return text.replace('\\' + kWordJoiner.toByteArray() + 'n', "\\n");
}

QString printableText(QByteArrayView value) {
    const auto isControl = [](char byte) {
        return byte >= '\0' && byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    };
    if (std::ranges::none_of(value, isControl))
        return QString::fromUtf8(value);
    QByteArray text = value.toByteArray();
    std::ranges::replace_if(text, isControl, ' ');
    return QString::fromUtf8(text.trimmed());
}

const KeyValue* findKey(const std::vector<KeyValue>& keyValues, QByteArrayView key) {
    const auto found = std::find_if(keyValues.rbegin(), keyValues.rend(),
                                    [&](const KeyValue& keyValue) { return keyValue.key == key; });
    return found == keyValues.rend() ? nullptr : &*found;
}

QString valueOfKey(const std::vector<KeyValue>& keyValues, QByteArrayView key) {
    const KeyValue* keyValue = findKey(keyValues, key);
    return keyValue ? keyValue->value : QString();
}

const QByteArrayList& creditKeys() {
    static const QByteArrayList keys =
        QByteArray("title description version version_name maturity author editor influenced_by inspired_by "
                   "contributed_by contributed copyright license license_text license_link created date creation_date "
                   "publication_date download web_site inspired_by_web_site source inspired_by_link copied_from "
                   "copied_on copy_date bundling_date email developer_comment comments")
            .split(' ');
    return keys;
}

bool isCreditKey(QByteArrayView key) {
    return creditKeys().contains(key);
}

bool isBoardKey(QByteArrayView key) {
    static const QByteArrayList keys{"context_akey", "akey", "ckey", "collection_index", "mkey", "map_index"};
    return keys.contains(key);
}

} // namespace triptych::colorban
