#pragma once

#include "core/bowling/geometry/face.h"
#include "core/text/problem.h"

#include <span>

namespace triptych::bowling {

enum class ValueFault : std::uint8_t { None, Missing, NotANumber, NotFinite, DecimalComma, NotThree, Brackets };

/// What follows a keyword: a number, three in brackets, or a file name.
struct ScannedValue {
    Span span;
    Vec3 numbers{};
    std::array<Span, 3> parts; ///< of each number, if there is no fault
    ValueFault fault = ValueFault::Missing;

    bool isValid() const { return fault == ValueFault::None; }
};

/// Reads the words and values that all three of the game's files are made of.
/// It never takes one of `keywords` for a value, so one fault does not spoil what follows.
class Scanner {
public:
    Scanner(QByteArrayView bytes, std::span<const QByteArrayView> keywords) : m_bytes(bytes), m_keywords(keywords) {}

    /// Passes over white space, and returns whether the text ends there.
    bool atEnd();
    /// Takes the next word, which ends at white space or at an opening bracket.
    Span word();
    /// Takes the next word only if it is this one, and returns whether it was.
    bool accept(QByteArrayView keyword);
    /// Takes all up to the next keyword, and returns what it took.
    Span skipJunk();
    /// Takes one number. If a keyword comes first, it takes nothing and the value is missing.
    ScannedValue number();
    /// Takes three numbers in brackets, or else what stands in their place.
    ScannedValue vector();
    /// Does the same into a value that exists, which is faster for the millions in a large mesh.
    void readVector(ScannedValue& value);
    /// Takes a file name with the further words of its line, so that a name with a space is one fault and not two.
    ScannedValue fileName();

private:
    void skipBlanks();
    Span peek();
    bool isKeyword(Span word) const;
    bool plainVector(ScannedValue& value);
    ScannedValue faultyVector();

    QByteArrayView m_bytes;
    std::span<const QByteArrayView> m_keywords;
    qsizetype m_at = 0;
};

/// Returns the error for a value with a fault. `bytes` is what was scanned, and stands at `offset` in the file.
Problem problemWith(const ScannedValue& value, QByteArrayView keyword, QByteArrayView bytes, qsizetype offset = 0);
/// Returns the error for words that do not belong, with a fix that removes them.
Problem unexpectedWords(Span span, QByteArrayView bytes, qsizetype offset = 0);
/// Returns an error with a fix if a stated count is not the actual one.
Problems checkCount(const ScannedValue& stated, QByteArrayView keyword, QByteArrayView bytes, qsizetype actual);
/// Adds the problem, unless the list has as many of its kind as are worth showing.
void report(Problems& problems, Problem problem);

/// Returns the shortest text that reads back as the same number. It has a point and no exponent, in any locale.
QByteArray toText(double number);
/// Returns three such numbers in brackets.
QByteArray toText(const Vec3& vector);

} // namespace triptych::bowling
