triptych_library(widgets MOC LINKS core_project editor_shell_look)
