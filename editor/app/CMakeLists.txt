triptych_library(widgets LINKS editor_play)
triptych_link_games(editor_app "")

add_executable(triptych WIN32 main.cpp)
target_link_libraries(triptych PRIVATE editor_app)
target_compile_definitions(triptych PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}" TRIPTYCH_ID="${TRIPTYCH_ID}")
triptych_use_pch(triptych pch_widgets)
