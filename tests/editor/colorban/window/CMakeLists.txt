find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
# Its definitions would not fit the precompiled header, so only its library is taken.
triptych_tests(widgets LINKS $<LINK_ONLY:Qt6::Network> tests_support_window editor_colorban)
