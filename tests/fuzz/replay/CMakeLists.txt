triptych_tests(core LINKS tests_fuzz)
