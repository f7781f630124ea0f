triptych_tests(core LINKS core_share)
