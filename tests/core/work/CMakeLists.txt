triptych_tests(core LINKS core_work)
