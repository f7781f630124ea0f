triptych_library(widgets MOC LINKS editor_shell core_physics core_progress)
