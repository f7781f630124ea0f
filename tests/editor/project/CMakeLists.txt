find_package(Qt6 REQUIRED COMPONENTS DBus)
triptych_tests(widgets LINKS tests_support_window editor_app Qt6::DBus)
