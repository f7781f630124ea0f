pkg_check_modules(DRACO REQUIRED IMPORTED_TARGET GLOBAL draco)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)
triptych_library(core LINKS core_bowling_exchange PkgConfig::DRACO PkgConfig::STB)
