triptych_library(gui MOC LINKS core_text core_work)
