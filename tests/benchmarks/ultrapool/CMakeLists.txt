triptych_benchmarks(widgets LINKS editor_ultrapool)
target_sources(bench_ultrapool PRIVATE ../window_main.cpp ../../support/isolated_home.cpp)
add_dependencies(bench_ultrapool triptych)
