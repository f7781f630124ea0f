triptych_library(widgets MOC LINKS editor_shell_look editor_render core_work)
