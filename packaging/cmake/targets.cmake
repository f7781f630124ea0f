# How a folder becomes a target. core/text is the target core_text, and so on.

add_compile_definitions(QT_NO_FOREACH QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
if(TRIPTYCH_SANITIZERS)
    add_compile_options(-fsanitize=${TRIPTYCH_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TRIPTYCH_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# A target that holds only a precompiled header, for the others to share.
function(triptych_pch name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;HEADERS")
    if(TRIPTYCH_PCH)
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
        target_link_libraries(${name} PRIVATE ${arg_LINKS} tl::expected)
        target_precompile_headers(${name} PRIVATE ${arg_HEADERS} <tl/expected.hpp> <algorithm> <array> <functional>
            <memory> <optional> <random> <ranges> <span> <stop_token> <variant> <vector>)
    endif()
endfunction()
triptych_pch(pch_core LINKS Qt6::Core HEADERS <QtCore>)
triptych_pch(pch_gui LINKS Qt6::Gui HEADERS <QtGui>)
triptych_pch(pch_widgets LINKS Qt6::Widgets HEADERS <QtWidgets>)

function(triptych_use_pch target pch)
    if(TRIPTYCH_PCH)
        target_precompile_headers(${target} REUSE_FROM ${pch})
    endif()
endfunction()

# CMake 3.25 does not run moc again when a glob finds a new file, so its time stamp is taken away.
function(triptych_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(NOT "${ARGN}" STREQUAL "${TRIPTYCH_MOC_${target}}")
        set(TRIPTYCH_MOC_${target} "${ARGN}" CACHE INTERNAL "")
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    endif()
endfunction()

function(triptych_folder_name out)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" name ${folder})
    set(${out} ${name} PARENT_SCOPE)
endfunction()

# triptych_library(core|gui|widgets [MOC] LINKS ...): the sources of this folder, main.cpp apart, as a static library.
# The first word is the part of Qt that the folder may use. MOC is for a folder with a Q_OBJECT.
function(triptych_library layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "LINKS")
    triptych_folder_name(name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(qt_core Qt6::Core)
    set(qt_gui Qt6::Gui)
    set(qt_widgets Qt6::Widgets)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${qt_${layer}} tl::expected ${arg_LINKS})
    if(arg_MOC)
        triptych_use_moc(${name} ${sources})
    endif()
    triptych_use_pch(${name} pch_${layer})
endfunction()

# Adds the named folders, or with no names every folder below this one, if they have a CMakeLists.txt.
function(triptych_folders)
    file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
    if(ARGN)
        set(folders ${ARGN})
    endif()
    foreach(folder IN LISTS folders)
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

# Links each game's editor_GAME<suffix> into `target`, and writes games.inc: TRIPTYCH_GAME(name) for each of them.
function(triptych_link_games target suffix)
    set(lines "")
    foreach(game IN LISTS TRIPTYCH_GAMES)
        if(TARGET editor_${game}${suffix})
            target_link_libraries(${target} PRIVATE editor_${game}${suffix})
            string(APPEND lines "TRIPTYCH_GAME(${game})\n")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT games.inc CONTENT "${lines}")
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# Compiles files in, as a library: `base`/a.svg becomes :`prefix`/a.svg.
function(triptych_embed name prefix base)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} PREFIX ${prefix} BASE ${base} FILES ${ARGN})
endfunction()

# triptych_resources(GLOB...): compiles this folder's files in, so that resources/icons/a.svg is :/icons/a.svg.
function(triptych_resources)
    triptych_folder_name(name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    list(REMOVE_ITEM files CMakeLists.txt)
    file(RELATIVE_PATH prefix ${PROJECT_SOURCE_DIR}/resources ${CMAKE_CURRENT_SOURCE_DIR})
    triptych_embed(${name} /${prefix} ${CMAKE_CURRENT_SOURCE_DIR} ${files})
endfunction()
