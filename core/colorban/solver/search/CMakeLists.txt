triptych_library(core LINKS core_colorban_rules Threads::Threads)
