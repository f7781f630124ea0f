triptych_benchmarks(widgets LINKS editor_app)
target_sources(bench_project PRIVATE ../window_main.cpp ../../support/isolated_home.cpp)
