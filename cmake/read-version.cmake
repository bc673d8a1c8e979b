# The version is written in one place: [workspace.package] in Cargo.toml.
function(knight_read_version result manifest)
    file(READ "${manifest}" text)
    if(NOT text MATCHES "\\[workspace\\.package\\][^[]*\nversion = \"([0-9]+\\.[0-9]+\\.[0-9]+)")
        message(FATAL_ERROR "${manifest} has no version at the top of [workspace.package]")
    endif()
    set(${result} ${CMAKE_MATCH_1} PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
endfunction()
