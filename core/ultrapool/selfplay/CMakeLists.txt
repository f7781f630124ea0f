triptych_library(core LINKS core_ultrapool_play Threads::Threads)
