triptych_folders()
triptych_library(widgets MOC LINKS editor_colorban_solving editor_colorban_dress editor_colorban_rules
    editor_colorban_albums)
