#pragma once

#include <QByteArray>
#include <tl/expected.hpp>

namespace triptych::colorban {

enum class RunFault { Malformed, TooLarge };

/// Writes out counts and groups: `2(rd)3l` gives `rdrdlll`. Growth and nesting are held to the limits.
tl::expected<QByteArray, RunFault> expandRuns(QByteArrayView packed);

} // namespace triptych::colorban
