find_package(Qt6 REQUIRED COMPONENTS Sql)
triptych_tests(core LINKS core_progress Qt6::Sql)
