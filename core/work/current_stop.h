#pragma once

#include <stop_token>

namespace triptych {

/// Returns the stop token of this thread's job, for long work that its callers hand none. On a thread with no job, as
/// on the command line, it never stops.
std::stop_token currentStop();

} // namespace triptych
