#pragma once

#include <functional>

namespace triptych {

/// Calls `work` for each number below `count`, and waits for all. The numbers are begun in order, and a thread takes no
/// more of them once `work` gives it false.
///
/// It uses this thread, and up to `threads` in all while the scheduler has cores to spare. So the calls may run one
/// after the other, and none may wait for another. There is a checkpoint before each. If one throws, no more are begun,
/// and the exception goes on from here.
void inParallel(int count, int threads, const std::function<bool(int)>& work);

} // namespace triptych
