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

    bool atEnd();
    Span word();
    /// Takes the next word only if it is this one.
    bool accept(QByteArrayView keyword);
    /// Passes over all up to the next keyword.
    Span skipJunk();
    ScannedValue number();
    ScannedValue vector();
    /// The same in place: a large mesh has millions.
    void readVector(ScannedValue& value);
    /// Takes in the further words of the line too: a name with a space is a fault to report, not two faults.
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

/// The error for a value with a fault. `bytes` is what was scanned, and stands at `offset` in the file.
Problem problemWith(const ScannedValue& value, QByteArrayView keyword, QByteArrayView bytes, qsizetype offset = 0);
Problem unexpectedWords(Span span, QByteArrayView bytes, qsizetype offset = 0);
/// Compares a stated count with what follows it.
Problems checkCount(const ScannedValue& stated, QByteArrayView keyword, QByteArrayView bytes, qsizetype actual);
/// Adds the problem, unless the list is long already.
void report(Problems& problems, Problem problem);

/// The shortest form that reads back the same, with a point, in any locale.
QByteArray toText(double number);
QByteArray toText(const Vec3& vector);

} // namespace triptych::bowling
