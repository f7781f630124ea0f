triptych_benchmarks(widgets LINKS editor_bowling)
target_sources(bench_viewport PRIVATE ../window_main.cpp ../../support/isolated_home.cpp)
