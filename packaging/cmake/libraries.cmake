# Finds the libraries that the programs are made of. docs/building.md says where each system gets them.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Svg OpenGL LinguistTools)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(glm REQUIRED)
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(GIF REQUIRED)

# triptych_find(NAME [OPTIONAL] HEADER a.h [FOLDER include's subfolder] LIBRARIES a b ... [SUFFIX -preferred]) makes the
# target found::NAME, for a library whose own CMake files are missing on some system, or do not serve.
function(triptych_find name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIONAL" "HEADER;FOLDER;SUFFIX" "LIBRARIES")
    if(NOT arg_OPTIONAL)
        set(required REQUIRED)
    endif()
    find_path(${name}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${arg_FOLDER} ${required})
    foreach(library IN LISTS arg_LIBRARIES)
        find_library(${library}_LIBRARY NAMES ${library}${arg_SUFFIX} ${library} ${required})
        if(NOT ${name}_INCLUDE_DIR OR NOT ${library}_LIBRARY)
            return()
        endif()
        list(APPEND files ${${library}_LIBRARY})
    endforeach()
    add_library(found::${name} INTERFACE IMPORTED)
    target_include_directories(found::${name} INTERFACE ${${name}_INCLUDE_DIR})
    target_link_libraries(found::${name} INTERFACE ${files})
endfunction()

# Debian's CMake file for libzip asks for its command-line tools too.
triptych_find(zip HEADER zip.h LIBRARIES zip)
# Some builds of Assimp have another function called zip_close, so Assimp must come after libzip in every link.
target_link_libraries(found::zip INTERFACE $<LINK_ONLY:assimp::assimp>)
triptych_find(stb OPTIONAL HEADER stb_image.h FOLDER stb LIBRARIES stb)

# find_package(Bullet) would give single precision. Where a system has both, the double one's name ends in -float64.
triptych_find(bullet HEADER btBulletDynamicsCommon.h FOLDER bullet
    LIBRARIES BulletDynamics BulletCollision LinearMath SUFFIX -float64)
target_compile_definitions(found::bullet INTERFACE BT_USE_DOUBLE_PRECISION)
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LIBRARIES found::bullet)
check_cxx_source_compiles([[
    #include <btBulletDynamicsCommon.h>
    int main() { btVector3 inertia; btSphereShape(1).btSphereShape::calculateLocalInertia(1, inertia); }
]] BULLET_HAS_DOUBLE_PRECISION)
unset(CMAKE_REQUIRED_LIBRARIES)
if(NOT BULLET_HAS_DOUBLE_PRECISION)
    unset(BULLET_HAS_DOUBLE_PRECISION CACHE)
    message(FATAL_ERROR "${BulletDynamics_LIBRARY} is not built with double precision, which Triptych needs.")
endif()

# Debian describes cpp-httplib only to pkg-config.
find_package(httplib QUIET)
if(NOT TARGET httplib::httplib)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::HTTPLIB)
endif()
