#pragma once

#include "core/bowling/syntax/scanner.h"

namespace triptych::bowling {

/// A face's text runs from this word to the next such word, whatever lies between. So any stretch of a mesh that
/// starts at one can be read alone.
inline constexpr std::string_view kFaceKeyword = "NORM";

/// One face as it is written. Spans count from its NORM.
struct FaceText {
    /// NORM, then each corner's COLOR and COORD.
    static constexpr int kVectors = 7;

    std::array<ScannedValue, kVectors> values;
    int validCount = 0; ///< how many of the values were read, from the first
    bool lacksKeyword = false;
    Span junk; ///< what follows them and should not

    static FaceText scan(QByteArrayView bytes);
    static bool isColour(int vector) { return vector % 2 == 1; }
    static Vec3 vectorOf(const Face& face, int vector);

    Face face() const;
    bool isFaultless() const;
    /// `bytes` is what was scanned, and stands at `offset` in the file.
    Problems problems(QByteArrayView bytes, qsizetype offset) const;
};

/// One number of a face's vector, as it is written: whole for a colour.
QByteArray faceNumberText(int vector, double number);

} // namespace triptych::bowling
