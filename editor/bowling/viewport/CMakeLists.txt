triptych_library(widgets MOC LINKS editor_shell editor_bowling_render core_bowling_checks Qt6::OpenGL)
