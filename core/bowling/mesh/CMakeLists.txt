triptych_library(core LINKS core_bowling_syntax Qt6::Concurrent)
