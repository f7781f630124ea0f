# These two only dispatch: no driver is loaded until a context is made.
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
triptych_library(gui LINKS core_bowling_view OpenGL::OpenGL OpenGL::EGL)
# The precompiled header has Qt's own OpenGL header, which hides the prototypes.
set_property(SOURCE framebuffer.cpp vertex_buffer.cpp renderer.cpp shaders.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
