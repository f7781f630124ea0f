#pragma once

#include "core/bowling/geometry/vectors.h"

#include <QStringList>
#include <variant>

namespace triptych::bowling {

/// An option's value. A choice is the number of its word, and an option that is left to the program holds nothing.
using OptionValue = std::variant<std::monostate, double, bool, QString, Colour, Vec2, Vec3>;

/// What an option is called, and which values it takes. The reader, the writer and the page of options all go by it.
struct OptionSpec {
    /// A place has two numbers or three, a pair has two, and a vector has three.
    enum class Type { Number, Whole, Choice, Flag, Text, File, Colour, Place, Pair, Vector };

    QString key;
    Type type = Type::Number;
    QString name; ///< An option with no name is not on the page.
    QString help;
    double least = 0;
    double greatest = 0;
    double step = 0.25;
    QStringList words;   ///< The choices in a file.
    QStringList choices; ///< The same for people.
    bool mayBeAbsent = false;
};

/// An option of a course, a part or a point.
template <typename Owner>
struct Option : OptionSpec {
    OptionValue (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const OptionValue&) = nullptr;
    /// Says whether the option has any effect with the others as they are. If this is null, it always has.
    bool (*applies)(const Owner&) = nullptr;
};

template <typename Owner>
using Options = std::vector<Option<Owner>>;

} // namespace triptych::bowling
