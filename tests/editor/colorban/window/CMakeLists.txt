find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
triptych_tests(widgets LINKS Qt6::Network tests_support_window editor_colorban)
