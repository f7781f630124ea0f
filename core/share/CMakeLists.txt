# Debian's CMake file for libzip asks for its command-line tools too.
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
triptych_library(core LINKS core_project core_work)
target_link_libraries(core_share PRIVATE PkgConfig::LIBZIP)
