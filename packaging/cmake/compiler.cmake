# What each compiler and linker is told. ccache and mold make a build faster, and are used only if they are there.

add_compile_definitions(QT_NO_FOREACH QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()
if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj)
else()
    # Designated initialisers leave members to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
# GCC's guesses about std::optional change with each version, and a wrong one must not stop someone's first build.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
endif()
if(TRIPTYCH_SANITIZERS)
    add_compile_options(-fsanitize=${TRIPTYCH_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TRIPTYCH_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE AND CMAKE_HOST_UNIX)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(LINUX)
    # A library that is linked for nothing would still be loaded at each start.
    add_link_options(LINKER:--as-needed)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold MOLD_WORKS)
    if(MOLD_WORKS AND NOT CMAKE_EXE_LINKER_FLAGS MATCHES -fuse-ld)
        # With all code that runs before main() in one place, the start reads a megabyte less of the program.
        add_link_options(-fuse-ld=mold LINKER:-z,keep-text-section-prefix)
    endif()
endif()
