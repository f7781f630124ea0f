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
/// Run lengths and macros may make a text this many times its own size.
inline constexpr int kExpansion = 256;
/// Returns the size that a text may grow to. A few bytes are added, so that a very short run can still fill a row.
constexpr qsizetype mostExpanded(qsizetype size) {
    return kExpansion * (size + 4);
}
inline constexpr int kImageSide = 8192;
/// Of the files that one level names, at most this many are watched for changes or pictured in a list.
inline constexpr int kFilesFollowed = 1000;
/// At most this many problems of one kind are listed for a file or a map. A longer list helps no one.
inline constexpr int kProblemsOfAKind = 100;

} // namespace triptych::limits
