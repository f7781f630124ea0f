// libFuzzer's entry points. It passes over options that start with two dashes, so --target=NAME picks the parser.
#include "tests/fuzz/targets.h"

#include <QCoreApplication>

namespace {

QString chosenTarget;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    chosenTarget = QCoreApplication::arguments().filter("--target=").value(0).section('=', 1);
    if (!triptych::fuzz::targetNames().contains(chosenTarget))
        qFatal("Give --target= one of: %s", qPrintable(triptych::fuzz::targetNames().join(' ')));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QStringList broken =
        triptych::fuzz::exercise(chosenTarget, QByteArray(data, static_cast<qsizetype>(size))).broken;
    if (!broken.isEmpty())
        qFatal("This does not hold: %s", qPrintable(broken.front()));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
