cmake_minimum_required(VERSION 3.25)
project(Triptych VERSION 0.1.0 LANGUAGES CXX)

# A game is core/NAME, editor/NAME and its name here.
set(TRIPTYCH_GAMES ultrapool colorban bowling)
# What desktops know the editor by. The project has no domain of its own.
set(TRIPTYCH_ID local.triptych.Triptych)

option(TRIPTYCH_TESTS "Build the tests and the benchmarks" ON)
option(TRIPTYCH_PCH "Use precompiled headers" ON)
set(TRIPTYCH_SANITIZERS "" CACHE STRING "What to give to -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The code has no modules, so no time is spent on looking for them.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(packaging/cmake/libraries.cmake)
include(packaging/cmake/compiler.cmake)
include(packaging/cmake/targets.cmake)

triptych_folders(core resources translations docs editor packaging)
if(TRIPTYCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
