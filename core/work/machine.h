#pragma once

#include <cstddef>

namespace triptych {

/// Returns how many threads this machine runs at once. It is what a search asks for when the user sets no limit.
int coreCount();

/// Returns how many bytes the process may use: the machine's memory, or less where a limit is set on the process.
std::size_t usableMemory();

/// Where the process has a limit on its addresses, keeps threads from reserving most of them. Call it before any start.
void spareAddressSpace();

} // namespace triptych
