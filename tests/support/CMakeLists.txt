add_library(tests_support STATIC test.cpp scratch_folder.cpp run_cli.cpp)
target_link_libraries(tests_support PUBLIC Qt6::Test core_text)
set_property(SOURCE scratch_folder.cpp PROPERTY COMPILE_DEFINITIONS TRIPTYCH_SOURCE="${PROJECT_SOURCE_DIR}")
triptych_use_pch(tests_support pch_test)
