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
    /// The last member of that key, or for an array the element of that index. A missing value if there is none.
    const Value& operator[](QStringView name) const;
    const Value& operator[](const char* name) const { return (*this)[QString(name)]; }
    const Value& at(const QStringList& path) const;
    /// The members; none for anything but an object.
    const std::vector<Value>& members() const;
    /// A scalar as text, or `standard` if it is none or is empty.
    QString text(const QString& standard = {}) const;
};

} // namespace triptych::colorban::jwon
