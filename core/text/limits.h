#pragma once

#include <QtGlobal>

/// What Triptych refuses to go beyond. docs/limits.md lists the same figures.
namespace triptych::limits {

inline constexpr int kGridSide = 1024;
inline constexpr qint64 kTextBytes = 64LL << 20;
inline constexpr qint64 kMeshBytes = 1LL << 30;
inline constexpr int kFaces = 2'000'000;
inline constexpr int kPins = 10'000;
inline constexpr int kNesting = 64;
/// How many times its own size a text may grow to by run lengths or macros. Small ones get a little more.
inline constexpr int kExpansion = 256;
constexpr qsizetype mostExpanded(qsizetype size) {
    return kExpansion * (size + 4);
}
inline constexpr int kImageSide = 8192;
/// Of the files that one level names, so many are watched for changes, or pictured in a list.
inline constexpr int kFilesFollowed = 1000;
/// Of one kind in one file or map. Beyond it a list of problems helps no one, and costs more than the file.
inline constexpr int kProblemsOfAKind = 100;

} // namespace triptych::limits
