triptych_library(gui LINKS core_text core_physics editor_render)
