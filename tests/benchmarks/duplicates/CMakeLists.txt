triptych_benchmarks(core LINKS core_colorban_library)
add_dependencies(bench_duplicates triptych-cli)
target_compile_definitions(bench_duplicates PRIVATE TRIPTYCH_CLI="$<TARGET_FILE:triptych-cli>")
