find_package(Qt6 REQUIRED COMPONENTS DBus)
triptych_library(widgets MOC LINKS editor_shell_look editor_shell_document editor_language Qt6::DBus)
