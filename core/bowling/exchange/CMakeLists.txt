pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET GLOBAL assimp)
triptych_library(core LINKS core_bowling_geometry core_text core_work PkgConfig::ASSIMP)
