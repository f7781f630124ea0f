triptych_library(widgets MOC LINKS editor_colorban_parts)
