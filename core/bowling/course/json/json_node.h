#pragma once

#include "core/text/problem.h"

#include <tl/expected.hpp>

namespace triptych::bowling {

/// A JSON value with its place in the text. Qt's own values have no places, and lose the order of their keys.
struct JsonNode {
    enum class Type { Null, Flag, Number, String, Array, Object };

    Type type = Type::Null;
    Span span;
    QString key;            ///< Only a member of an object has one.
    qsizetype keyBegin = 0; ///< For any other value, this is where the value begins.
    double number = 0;      ///< A flag is 0 or 1.
    QString string;
    std::vector<JsonNode> children;

    /// Reads a text that holds an object or an array. Fails with the place of the first fault.
    static tl::expected<JsonNode, Problem> parse(const QByteArray& bytes);
    /// Reads a value of any type from a text that is known to be JSON, such as a part of one that was parsed.
    static JsonNode ofValid(const QByteArray& bytes);

    /// Returns the last member with this key, or null if there is none or this is no object.
    const JsonNode* member(const QString& wanted) const;
};

} // namespace triptych::bowling
