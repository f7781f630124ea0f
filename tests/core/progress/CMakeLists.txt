triptych_tests(core LINKS core_progress Qt6::Sql)
