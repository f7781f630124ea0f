#pragma once

#include "core/bowling/importing/import_model.h"
#include "tests/support/scratch_folder.h"
#include <QtEndian>

namespace triptych::bowling {

inline constexpr Colour kRed(200, 30, 40);
inline constexpr Colour kGreen(20, 180, 60);
inline constexpr Colour kBlue(10, 50, 220);

/// Returns the numbers as a binary file has them.
template <typename Number>
QByteArray packed(std::initializer_list<Number> numbers, bool bigEndian = false) {
    QByteArray bytes;
    for (const Number number : numbers) {
        const Number stored = bigEndian ? qToBigEndian(number) : qToLittleEndian(number);
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

/// Returns a TGA image of 2 × 2 pixels: red and green in the top row, blue and white below.
QByteArray fourPixels();

/// Writes a model into the folder, and imports it with Z up. A failure comes back as a model whose only face is broken
/// and whose only warning is the error, so that a test's comparisons show it.
ImportedModel imported(const test::ScratchFolder& folder, const QString& name, const QByteArray& bytes);
ImportedModel imported(const QString& name, const QByteArray& bytes);
/// Returns the area of the faces that look up, less that of those that look down, and then the area of all.
std::pair<double, double> areasOf(const Faces& faces);

} // namespace triptych::bowling
