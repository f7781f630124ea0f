#pragma once

#include "core/bowling/syntax/scanner.h"

namespace triptych::bowling {

/// A face's text runs from this word to the next such word, whatever lies between. So any stretch of a mesh that
/// starts at one can be read alone.
inline constexpr std::string_view kFaceKeyword = "NORM";

/// One face as it is written. Spans count from its NORM.
struct FaceText {
    /// A face has seven vectors: its NORM, and then each corner's COLOR and COORD.
    static constexpr int kVectors = 7;

    std::array<ScannedValue, kVectors> values;
    int validCount = 0; ///< how many of the values were read, from the first
    bool lacksKeyword = false;
    Span junk; ///< what follows them and should not

    /// Reads a face's values as far as the first fault.
    static FaceText scan(QByteArrayView bytes);
    /// Returns whether the vector of this number is a COLOR.
    static bool isColour(int vector) { return vector % 2 == 1; }
    /// Returns a face's vector of this number.
    static Vec3 vectorOf(const Face& face, int vector);

    /// Returns the face, which is broken unless all its values were read.
    Face face() const;
    /// Returns whether problems() would find nothing.
    bool isFaultless() const;
    /// Returns what is wrong with the face's text. `bytes` is what was scanned, and stands at `offset` in the file.
    Problems problems(QByteArrayView bytes, qsizetype offset) const;
};

/// Returns one number of a face's vector as it is written, which for a colour is as a whole number.
QByteArray faceNumberText(int vector, double number);

} // namespace triptych::bowling
