triptych_library(core LINKS core_text core_work)
