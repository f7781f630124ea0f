#include "core/work/machine.h"

#include <QThread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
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

void spareAddressSpace() {
#ifdef __GLIBC__
    // The C library would reserve 64 MB for each thread that allocates, whether or not it comes to use them.
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace triptych
