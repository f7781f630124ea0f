triptych_library(core LINKS core_bowling core_physics core_work)
