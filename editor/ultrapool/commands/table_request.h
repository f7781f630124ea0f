#pragma once

#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/table/table.h"
#include "editor/commands/command.h"

namespace triptych::ultrapool {

/// A number of seconds that stands for no limit. It is eleven days.
inline constexpr double kLongestSeconds = 1e6;

/// Returns the first failure among these, if there is one.
template <typename... T>
Result<> allOf(const Result<T>&... results) {
    for (const QString* why : {(results ? nullptr : &results.error())...}) {
        if (why)
            return failure(*why);
    }
    return {};
}

/// Reads the request's table. It refuses one beyond the limit, whose cells were not read.
Result<SharedTable> tableWithinLimit(const cli::Request& request);
/// Returns the physics constants, with those of --physics in place of the standard ones.
Result<Constants> constantsOf(const cli::Request& request);

/// Returns the options of a command that has the computer play.
cli::Options selfPlayOptions();
/// Reads those options, and the number of players from the config beside the table. The time limit starts at once, and
/// is `standardSeconds` unless it is given. The result has no layout yet.
Result<SelfPlay> selfPlayOf(const cli::Request& request, double standardSeconds);

} // namespace triptych::ultrapool
