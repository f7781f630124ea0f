#pragma once

#include "core/bowling/geometry/vectors.h"
#include <QByteArrayView>
#include <QString>

namespace triptych::bowling {

/// The kinds of number in binary PLY, STL and glTF files.
enum class NumberType { Int8, UInt8, Int16, UInt16, Int32, UInt32, Float, Double };

/// Returns how many bytes a number of this type takes.
int sizeOf(NumberType type);
/// Reads one number. The caller sees to it that there are enough bytes.
double readBinaryNumber(const char* bytes, NumberType type, bool bigEndian = false);
/// Returns the 12.3 that a float was meant to be, and not 12.300000190734863.
double widened(float number);
/// Reads a finite number. Exporters that follow their user's locale write a decimal comma, so that will do for a point.
std::optional<double> readModelNumber(QByteArrayView word);

/// Returns what full brightness is (1, 255 or 65535) in a file whose brightest channel is this, for the formats that
/// leave it open.
double fullBrightness(double brightest);

/// Returns the sentence for a binary file that ends at this byte, before all that it promised.
QString cutShortAtByte(qsizetype size);
/// Returns the sentence for a face that names a vertex which the file lacks.
QString noSuchVertex(double number, qsizetype vertices);

} // namespace triptych::bowling
