#pragma once

#include "core/bowling/course/model/course.h"
#include "core/bowling/course/model/option.h"

/// Short ways to write the rows of the tables of options. Each takes the member that holds the value.
namespace triptych::bowling::makers {

template <typename Owner, typename Value>
Owner ownerOf(Value Owner::* member);
template <auto member>
using OwnerOf = decltype(ownerOf(member));

template <typename Value>
constexpr bool kIsCounted = std::is_enum_v<Value> || std::is_same_v<Value, int>;

template <typename Value>
OptionValue toValue(const Value& value) {
    if constexpr (kIsCounted<Value>)
        return static_cast<double>(value);
    else if constexpr (requires { value.has_value(); })
        return value ? OptionValue(*value) : OptionValue();
    else
        return value;
}

template <typename Value>
void assign(Value& member, const OptionValue& value) {
    if constexpr (kIsCounted<Value>) {
        member = static_cast<Value>(static_cast<int>(std::get<double>(value)));
    } else if constexpr (requires { member.has_value(); }) {
        const auto* given = std::get_if<typename Value::value_type>(&value);
        member = given ? Value(*given) : Value();
    } else if constexpr (std::is_same_v<Value, Vec3>) {
        member = std::holds_alternative<Vec2>(value) ? Vec3(std::get<Vec2>(value), 0) : std::get<Vec3>(value);
    } else {
        member = std::get<Value>(value);
    }
}

template <auto member>
Option<OwnerOf<member>> option(OptionSpec spec) {
    using Owner = OwnerOf<member>;
    spec.mayBeAbsent = requires(Owner owner) { (owner.*member).has_value(); };
    return {std::move(spec), [](const Owner& owner) { return toValue(owner.*member); },
            [](Owner& owner, const OptionValue& value) { assign(owner.*member, value); }};
}

template <auto member>
auto number(const char* key, const QString& name, const QString& help, double least, double greatest, double step) {
    return option<member>({key, OptionSpec::Type::Number, name, help, least, greatest, step});
}

template <auto member>
auto whole(const char* key, const QString& name, const QString& help, int least, int greatest) {
    return option<member>({key, OptionSpec::Type::Whole, name, help, 1.0 * least, 1.0 * greatest, 1});
}

template <auto member>
auto choice(const char* key, const QString& name, const QString& help, const QStringList& words,
            const QStringList& choices) {
    return option<member>(
        {.key = key, .type = OptionSpec::Type::Choice, .name = name, .help = help, .words = words, .choices = choices});
}

/// Makes an option of a type that needs no more said. Its numbers, if it has any, are coordinates.
template <auto member>
auto plain(const char* key, OptionSpec::Type type, const QString& name = {}, const QString& help = {}) {
    return option<member>({key, type, name, help, -kFarthestPlace, kFarthestPlace});
}

/// Returns the option, as one that has an effect only if `applies` says so.
inline Option<Part> onlyIf(bool (*applies)(const Part&), Option<Part> option) {
    option.applies = applies;
    return option;
}

} // namespace triptych::bowling::makers
