# On the offscreen platform, with no display, there is no OpenGL.
triptych_tests(gui LINKS editor_bowling tests_support_window)
set_tests_properties(editor/bowling/no_opengl/no_opengl_test PROPERTIES ENVIRONMENT_MODIFICATION DISPLAY=unset:)
