triptych_benchmarks(widgets LINKS editor_ultrapool)
target_sources(bench_ultrapool PRIVATE ../window_main.cpp)
add_dependencies(bench_ultrapool triptych)
