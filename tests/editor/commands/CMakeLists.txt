triptych_tests(gui LINKS editor_render)
add_dependencies(tests_editor_commands triptych-cli)
