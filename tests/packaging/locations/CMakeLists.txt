# Lists the files that an installed copy's targets point at.
cmake_minimum_required(VERSION 3.25)
project(locations LANGUAGES NONE)
find_package(knight REQUIRED)

foreach(target knight::static knight::shared)
    foreach(property IMPORTED_LOCATION IMPORTED_IMPLIB)
        get_target_property(location ${target} ${property})
        if(location)
            file(APPEND "${PROJECT_BINARY_DIR}/locations.txt" "${location}\n")
        endif()
    endforeach()
endforeach()
