triptych_library(core MOC LINKS core_text core_work core_progress)
