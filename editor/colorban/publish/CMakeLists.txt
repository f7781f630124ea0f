triptych_folders()
triptych_library(widgets MOC LINKS editor_colorban_parts)
# The editor looks for the server beside itself, and else where an installation puts it.
include(GNUInstallDirs)
file(RELATIVE_PATH server_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/triptych)
set_source_files_properties(player_server.cpp PROPERTIES
    COMPILE_DEFINITIONS TRIPTYCH_SERVER_FOLDER="${server_folder}" SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(editor_colorban_publish triptych-server)
