triptych_library(core LINKS core_text found::bullet)
