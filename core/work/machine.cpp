#include "core/work/machine.h"

#include <QThread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace triptych {

int coreCount() {
    return QThread::idealThreadCount();
}

std::size_t usableMemory() {
#ifdef Q_OS_UNIX
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    return std::min<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE), limit.rlim_cur);
#else
    // Qt cannot tell, so this is what a small laptop has.
    return std::size_t{4} << 30;
#endif
}

} // namespace triptych
