triptych_library(gui LINKS core_bowling_view)

# EGL draws with no display. Its library only dispatches: no driver is loaded until a context is made.
find_package(OpenGL COMPONENTS EGL)
option(TRIPTYCH_EGL "Draw pictures through EGL, so that the command line needs no display" ${OpenGL_FOUND})
if(TRIPTYCH_EGL)
    target_link_libraries(editor_bowling_render PRIVATE OpenGL::EGL)
    set_property(SOURCE offscreen_context.cpp PROPERTY COMPILE_DEFINITIONS TRIPTYCH_EGL)
    set_property(SOURCE offscreen_context.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
endif()
