triptych_folders(render share export commands viewport playtest scene mesh list project course)
triptych_library(widgets LINKS editor_bowling_scene editor_bowling_mesh editor_bowling_list editor_bowling_project
    editor_bowling_course)
