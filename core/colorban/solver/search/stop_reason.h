#pragma once

namespace triptych::colorban {

/// Why the solver gave up before it had its answer.
enum class StopReason { Time, Work, Memory, Cancel };

} // namespace triptych::colorban
