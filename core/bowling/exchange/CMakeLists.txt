triptych_library(core LINKS core_bowling_geometry core_text core_work assimp::assimp)
