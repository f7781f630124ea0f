#pragma once

#include <QtGlobal>

/// The limits of what is shared. docs/limits.md lists the same figures.
namespace triptych::limits {

inline constexpr int kZipFiles = 10'000;
/// Both for a zip itself, and for all its files once they are unpacked.
inline constexpr qint64 kZipBytes = 1LL << 30;
inline constexpr qint64 kPageBytes = 256LL << 20;
inline constexpr int kAnimationSide = 2048;
inline constexpr int kAnimationFrames = 10'000;
inline constexpr double kSlowestAnimation = 0.25;
inline constexpr double kFastestAnimation = 8;

} // namespace triptych::limits
