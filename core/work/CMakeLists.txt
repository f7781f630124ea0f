triptych_library(core LINKS Threads::Threads)
