triptych_library(core)

add_executable(check-translations EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(check-translations PRIVATE translations_check)
triptych_use_pch(check-translations pch_core)
