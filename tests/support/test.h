#pragma once

#include "core/text/problem.h"

#include <QTest>
#include <map>
#include <memory>

namespace triptych::test {

using Factory = std::unique_ptr<QObject> (*)();

/// The test classes of this program, by the name of their file without its ending.
std::map<QString, Factory>& registry();
bool enrol(const char* file, Factory factory);

/// The problems' codes, in order, to compare with what a test expects.
QStringList codes(const Problems& problems);

} // namespace triptych::test

/// Ends a *_test.cpp, before its .moc is included.
#define TRIPTYCH_TEST(Class)                                                                                           \
    const bool enrolled##Class =                                                                                       \
        ::triptych::test::enrol(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
