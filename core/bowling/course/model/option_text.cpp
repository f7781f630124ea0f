#include "core/bowling/course/model/option_text.h"

#include "core/bowling/course/json/json_text.h"
#include "core/text/numbers.h"
#include "core/text/tr.h"

#include <cmath>

namespace triptych::bowling {
namespace {

bool isInRange(const OptionSpec& option, const JsonNode& node) {
    return node.type == JsonNode::Type::Number && node.number >= option.least && node.number <= option.greatest;
}

std::optional<OptionValue> vectorIn(const OptionSpec& option, const JsonNode& node) {
    const std::vector<JsonNode>& items = node.children;
    if (node.type != JsonNode::Type::Array ||
        !std::ranges::all_of(items, [&](const JsonNode& item) { return isInRange(option, item); }))
        return std::nullopt;
    if (items.size() == 2 && option.type != OptionSpec::Type::Vector)
        return Vec2(items[0].number, items[1].number);
    if (items.size() == 3 && option.type != OptionSpec::Type::Pair)
        return Vec3(items[0].number, items[1].number, items[2].number);
    return std::nullopt;
}

std::optional<OptionValue> valueIn(const OptionSpec& option, const JsonNode& node) {
    const auto given = [](bool fits, OptionValue value) {
        return fits ? std::optional(std::move(value)) : std::nullopt;
    };
    switch (option.type) {
    case OptionSpec::Type::Number: return given(isInRange(option, node), node.number);
    case OptionSpec::Type::Whole:
        return given(isInRange(option, node) && node.number == std::round(node.number), node.number);
    case OptionSpec::Type::Choice:
        return given(option.words.contains(node.string), static_cast<double>(option.words.indexOf(node.string)));
    case OptionSpec::Type::Flag: return given(node.type == JsonNode::Type::Flag, node.number != 0);
    case OptionSpec::Type::Text:
    case OptionSpec::Type::File: return given(node.type == JsonNode::Type::String, node.string);
    case OptionSpec::Type::Colour: return readColour(node.string);
    default: return vectorIn(option, node);
    }
}

QString whatItTakes(const OptionSpec& option) {
    const auto inRange = [&](const QString& sentence) {
        return sentence.arg(option.key, QString(jsonNumber(option.least)), QString(jsonNumber(option.greatest)));
    };
    switch (option.type) {
    case OptionSpec::Type::Number: return inRange(Tr::tr("“%1” takes a number from %2 to %3."));
    case OptionSpec::Type::Whole: return inRange(Tr::tr("“%1” takes a whole number from %2 to %3."));
    case OptionSpec::Type::Choice: return Tr::tr("“%1” takes one of: %2.").arg(option.key, option.words.join(", "));
    case OptionSpec::Type::Flag: return Tr::tr("“%1” takes true or false.").arg(option.key);
    case OptionSpec::Type::Text:
    case OptionSpec::Type::File: return Tr::tr("“%1” takes a text in quotation marks.").arg(option.key);
    case OptionSpec::Type::Colour: return Tr::tr("“%1” takes a colour such as \"#ff8000\".").arg(option.key);
    case OptionSpec::Type::Place: return inRange(Tr::tr("“%1” takes two or three numbers from %2 to %3, in brackets."));
    case OptionSpec::Type::Pair: return inRange(Tr::tr("“%1” takes two numbers from %2 to %3, in brackets."));
    case OptionSpec::Type::Vector: break;
    }
    return inRange(Tr::tr("“%1” takes three numbers from %2 to %3, in brackets."));
}

} // namespace

Result<OptionValue> readOption(const OptionSpec& option, const JsonNode& node) {
    if (const std::optional<OptionValue> value = valueIn(option, node))
        return *value;
    return failure(whatItTakes(option));
}

QByteArray writeOption(const OptionSpec& option, const OptionValue& value, const QByteArray& old) {
    const auto limited = [&](double number) {
        return std::clamp(std::isnan(number) ? 0 : number, option.least, option.greatest);
    };
    if (const auto* number = std::get_if<double>(&value))
        return option.type == OptionSpec::Type::Choice ? jsonString(option.words[static_cast<int>(*number)])
                                                       : jsonNumber(limited(*number));
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* text = std::get_if<QString>(&value))
        return text->isEmpty() ? QByteArray() : jsonString(*text);
    if (const auto* colour = std::get_if<Colour>(&value))
        return jsonString(colourText(*colour));
    if (const auto* pair = std::get_if<Vec2>(&value))
        return writeNumbers({limited(pair->x), limited(pair->y)}, old);
    if (const auto* vector = std::get_if<Vec3>(&value))
        return writeNumbers({limited(vector->x), limited(vector->y), limited(vector->z)}, old);
    return {};
}

std::optional<Colour> readColour(QStringView text) {
    const QByteArray digits = text.mid(1).toLatin1().toLower();
    const QByteArray bytes = QByteArray::fromHex(digits);
    if (!text.startsWith('#') || bytes.size() != 3 || bytes.toHex() != digits)
        return std::nullopt;
    return Colour(bytes[0], bytes[1], bytes[2]);
}

QString colourText(const Colour& colour) {
    return QString::asprintf("#%02x%02x%02x", colour.r, colour.g, colour.b);
}

QByteArray writeNumbers(const std::vector<double>& numbers, const QByteArray& old) {
    const QByteArrayList before = itemTexts(old);
    QByteArrayList items;
    for (const double number : numbers) {
        const QByteArray spelt = before.value(items.size());
        items << (readNumber(spelt) == number ? spelt : jsonNumber(number));
    }
    return withItems(old, items);
}

} // namespace triptych::bowling
