triptych_library(gui LINKS core_text core_share)
target_link_libraries(editor_render PRIVATE GIF::GIF)
