# The searches call small functions of other files millions of times a second, so each folder is compiled as one file.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-fno-semantic-interposition)
endif()

triptych_folders()
triptych_library(core LINKS core_colorban_solver_features core_colorban_solver_general core_colorban_solver_shorten)
