#include "tests/support/obstacles.h"

#include <QFileInfo>
#include <array>
#include <csignal>
#include <utility>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace triptych::test {
namespace {

/// Root may write anywhere, and on Linux can give that right up.
void obeyPermissions() {
#ifdef Q_OS_LINUX
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> rights{};
    syscall(SYS_capget, &header, rights.data());
    for (__u32* set : {&rights[0].effective, &rights[0].permitted, &rights[0].inheritable})
        *set &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, rights.data());
#endif
}

} // namespace

#ifdef Q_OS_UNIX

bool FullDisk::isPossible() {
    return true;
}

FullDisk::FullDisk() : m_usualHandler(std::signal(SIGXFSZ, SIG_IGN)) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    m_usualLimit = std::exchange(limit.rlim_cur, 10);
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = m_usualLimit;
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, m_usualHandler);
}

#else

bool FullDisk::isPossible() {
    return false;
}

FullDisk::FullDisk() = default;
FullDisk::~FullDisk() = default;

#endif

ReadOnly::ReadOnly(QString path) : m_path(std::move(path)), m_usual(QFile::permissions(m_path)) {
    obeyPermissions();
    QFile::setPermissions(m_path,
                          m_usual & ~(QFile::WriteOwner | QFile::WriteUser | QFile::WriteGroup | QFile::WriteOther));
    if (QFileInfo(m_path).isWritable())
        qFatal("%s cannot be made read-only.", qUtf8Printable(m_path));
}

ReadOnly::~ReadOnly() {
    QFile::setPermissions(m_path, m_usual);
}

} // namespace triptych::test
