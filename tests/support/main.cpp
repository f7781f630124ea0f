// PROGRAM runs all its test classes; PROGRAM FILE_test [Qt Test's options] runs the one of that file.
#include "core/text/language.h"
#include "tests/support/isolated_home.h"
#include "tests/support/test.h"

#if defined(TRIPTYCH_DISPLAY)
#include "editor/shell/window/guarded_application.h"
using Application = triptych::GuardedApplication;
#elif defined(QT_WIDGETS_LIB)
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
#ifndef TRIPTYCH_DISPLAY
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // The debugger that Qt Test would start after a crash can hang for ever.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const triptych::test::IsolatedHome home;

    Application application(argc, argv);
    triptych::useEnglishPlurals(&application);
    Application::setOrganizationName("triptych");
    Application::setApplicationName("triptych");

    QStringList arguments = Application::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int run = 0;
    int failed = 0;
    for (const auto& [name, make] : triptych::test::registry()) {
        if (wanted.isEmpty() || wanted == name) {
            failed += QTest::qExec(make().get(), arguments);
            ++run;
        }
    }
    if (run == 0)
        qCritical("No test class is called %s.", qUtf8Printable(wanted));
    return run > 0 && failed == 0 ? 0 : 1;
}
