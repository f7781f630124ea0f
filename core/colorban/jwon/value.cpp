#include "core/colorban/jwon/value.h"

namespace triptych::colorban::jwon {
namespace {

const Value& nothing() {
    static const Value missing;
    return missing;
}

} // namespace

Value Value::object(const std::vector<std::pair<QString, Value>>& members) {
    Value object{.kind = Kind::Object};
    for (const auto& [name, value] : members)
        object.items.emplace_back(value).key = name;
    return object;
}

const Value& Value::operator[](QStringView name) const {
    if (kind == Kind::Array) {
        bool isNumber = false;
        const size_t index = name.toUInt(&isNumber);
        return isNumber && index < items.size() ? items[index] : nothing();
    }
    const auto found = std::find_if(items.rbegin(), items.rend(), [&](const Value& item) { return item.key == name; });
    return found == items.rend() ? nothing() : *found;
}

const Value& Value::at(const QStringList& path) const {
    const Value* value = this;
    for (const QString& name : path)
        value = &(*value)[name];
    return *value;
}

const std::vector<Value>& Value::members() const {
    return isObject() ? items : nothing().items;
}

QString Value::text(const QString& standard) const {
    const QString own = scalar.toString();
    return own.isEmpty() ? standard : own;
}

} // namespace triptych::colorban::jwon
