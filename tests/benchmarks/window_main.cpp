#include "tests/support/isolated_home.h"

#include <QApplication>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const triptych::test::IsolatedHome home;
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
