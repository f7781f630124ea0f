#pragma once

#include "core/text/edit.h"

#include <QStringList>
#include <QVariant>

namespace triptych::colorban::jwon {

/// A JSON value whose members keep their order, and which knows where it is written.
struct Value {
    enum class Kind : quint8 { Missing, Scalar, Array, Object };

    Kind kind = Kind::Missing;
    QString key;              ///< as a member of an object
    QVariant scalar;          ///< a QString, a double or a bool; invalid for null
    std::vector<Value> items; ///< the members or the elements

    Span span;            ///< of the value alone
    qsizetype begin = 0;  ///< where its key begins; for an element, the value
    qsizetype inside = 0; ///< the first offset within its brackets
    qsizetype comma = -1; ///< the comma that follows it; that of `/,` too
    bool ownLine = false; ///< written as `/, key value` or `/. key value`

    static Value of(const QVariant& scalar) { return {.kind = Kind::Scalar, .scalar = scalar}; }
    static Value array(std::vector<Value> elements = {}) { return {.kind = Kind::Array, .items = std::move(elements)}; }
    static Value object(const std::vector<std::pair<QString, Value>>& members = {});

    bool exists() const { return kind != Kind::Missing; }
    bool isObject() const { return kind == Kind::Object; }
    bool isString() const { return scalar.typeId() == QMetaType::QString; }
    /// Returns the last member of that key, or an array's element of that index, or else a missing value.
    const Value& operator[](QStringView name) const;
    const Value& operator[](const char* name) const { return (*this)[QString(name)]; }
    /// Follows a path of keys and indexes, and returns a missing value if it leads nowhere.
    const Value& at(const QStringList& path) const;
    /// Returns an object's members. Any other value has none.
    const std::vector<Value>& members() const;
    /// Returns a scalar as text, or `standard` if the value is no scalar or is empty.
    QString text(const QString& standard = {}) const;
};

} // namespace triptych::colorban::jwon
