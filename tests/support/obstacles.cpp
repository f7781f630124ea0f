#include "tests/support/obstacles.h"

#include <QFileInfo>
#include <array>
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace triptych::test {
namespace {

void obeyPermissions() {
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> rights{};
    syscall(SYS_capget, &header, rights.data());
    for (__u32* set : {&rights[0].effective, &rights[0].permitted, &rights[0].inheritable})
        *set &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
    syscall(SYS_capset, &header, rights.data());
}

} // namespace

FullDisk::FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &m_usual);
    const rlimit tight{10, m_usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &m_usual);
    std::signal(SIGXFSZ, m_handler);
}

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
