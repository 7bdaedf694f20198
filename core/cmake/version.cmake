# Sets the variable named by `result` to major.minor.patch, as base.h gives it.
function(fixcam_read_version result)
    set(header "${PROJECT_SOURCE_DIR}/include/fixcam/base.h")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
    file(STRINGS "${header}" lines REGEX "^#define FXC_VERSION_(MAJOR|MINOR|PATCH) ")
    string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
    list(JOIN numbers . version)
    set(${result} ${version} PARENT_SCOPE)
endfunction()
