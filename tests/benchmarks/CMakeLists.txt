# triptych_benchmarks(core|gui|widgets LINKS ...): the program bench_FOLDER, which `./dev bench FOLDER` runs.
# A folder with no main.cpp gets Google Benchmark's. TRIPTYCH_CORPUS is the folder of outside levels.
function(triptych_benchmarks layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(bench_${folder} EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(bench_${folder} PRIVATE ${arg_LINKS} benchmark::benchmark_main)
    target_compile_definitions(bench_${folder} PRIVATE TRIPTYCH_CORPUS="${PROJECT_SOURCE_DIR}/../shared/corpus")
    triptych_use_pch(bench_${folder} pch_${layer})
endfunction()

triptych_folders()
