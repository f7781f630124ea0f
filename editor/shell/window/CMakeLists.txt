triptych_library(widgets MOC LINKS editor_shell_panels editor_shell_manual editor_shell_settings editor_render
    resources_samples core_progress)
