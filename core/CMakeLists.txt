# The core as the target fixcam::fixcam, for add_subdirectory and FetchContent. It builds with the
# game's toolchain and flags, and passes on only its include folders. See docs/install.md.
cmake_minimum_required(VERSION 3.13...3.25)

# A VERSION here would become the version of a game that has none.
project(fixcam LANGUAGES C)

include(cmake/libfixmath.cmake)
include(cmake/version.cmake)
fixcam_find_libfixmath(fixcam_libfixmath)
fixcam_read_version(fixcam_VERSION)
message(STATUS "fixcam ${fixcam_VERSION}, with libfixmath from ${fixcam_libfixmath}")

file(GLOB fixcam_sources CONFIGURE_DEPENDS */*.c)
add_library(fixcam STATIC ${fixcam_sources})
add_library(fixcam::fixcam ALIAS fixcam)

set_target_properties(fixcam PROPERTIES
    VERSION ${fixcam_VERSION}
    C_STANDARD 11
    C_STANDARD_REQUIRED ON
    C_EXTENSIONS OFF)
target_include_directories(fixcam BEFORE PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(fixcam PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/include)
target_include_directories(fixcam SYSTEM PUBLIC ${fixcam_libfixmath})
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(fixcam PRIVATE -ffunction-sections -fdata-sections)
endif()
