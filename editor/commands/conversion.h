#pragma once

#include "editor/commands/command.h"

namespace triptych::cli {

/// The last step of `convert`. With `losses`, the things that the new format cannot hold, the answer is no and nothing
/// is written, unless --lossy is given.
Result<Answer> finishConversion(const Request& request, const QStringList& losses,
                                const std::function<Result<>()>& write);

} // namespace triptych::cli
