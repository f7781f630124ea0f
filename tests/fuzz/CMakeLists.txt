triptych_library(gui LINKS core_ultrapool_config core_colorban_checks core_colorban_convert core_bowling_course_building
    core_share core_ultrapool_progress core_colorban_progress core_colorban_results core_project editor_colorban_render)

# Only the preset "fuzz" links it, as that takes clang. The object alone lets clang-tidy read it everywhere.
add_library(tests_fuzz_main OBJECT EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(tests_fuzz_main PUBLIC tests_fuzz)
if(TRIPTYCH_SANITIZERS MATCHES fuzzer)
    add_executable(fuzz $<TARGET_OBJECTS:tests_fuzz_main>)
    target_link_libraries(fuzz PRIVATE tests_fuzz)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
