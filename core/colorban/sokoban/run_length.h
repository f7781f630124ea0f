#pragma once

#include <QByteArray>
#include <tl/expected.hpp>

namespace triptych::colorban {

/// The most characters that run lengths may add to one line or playpath: about twice the largest board.
inline constexpr int kMostRunGrowth = 2'000'000;

enum class RunFault { Malformed, TooLarge };

/// Writes out counts and groups: `2(rd)3l` gives `rdrdlll`. Fails if the text is malformed, or grows or nests beyond
/// the limits.
tl::expected<QByteArray, RunFault> expandRuns(QByteArrayView packed);

} // namespace triptych::colorban
