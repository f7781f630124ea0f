triptych_tests(core LINKS core_colorban_levels)
