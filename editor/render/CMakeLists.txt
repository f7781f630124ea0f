triptych_library(gui LINKS core_text)
