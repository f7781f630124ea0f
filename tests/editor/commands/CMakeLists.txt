triptych_tests(gui LINKS editor_commands)
add_dependencies(tests_editor_commands triptych-cli)
