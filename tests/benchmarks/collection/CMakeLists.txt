triptych_benchmarks(widgets LINKS editor_colorban)
target_sources(bench_collection PRIVATE ../window_main.cpp ../../support/isolated_home.cpp)
