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

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg OpenGL LinguistTools)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
# find_package(Bullet) would give single precision.
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET GLOBAL bullet-float64)

include(packaging/cmake/targets.cmake)

triptych_folders(core resources translations docs editor packaging)
if(TRIPTYCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
