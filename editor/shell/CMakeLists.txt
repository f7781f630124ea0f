triptych_folders(look document panels manual settings project window)

# All of the shell, for a game's editor to link.
add_library(editor_shell INTERFACE)
target_link_libraries(editor_shell INTERFACE editor_shell_window)
