#include "tests/support/test.h"

#include <QFileInfo>

namespace triptych::test {

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> classes;
    return classes;
}

bool enrol(const char* file, Factory factory) {
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

QStringList codes(const Problems& problems) {
    QStringList list;
    for (const Problem& problem : problems)
        list << problem.code;
    return list;
}

} // namespace triptych::test
