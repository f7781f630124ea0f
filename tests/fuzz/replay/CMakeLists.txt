triptych_tests(gui LINKS tests_fuzz)
