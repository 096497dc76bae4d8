# Adds every folder under `pattern` that has a CMakeLists.txt.
function(duskwheel_add_folders pattern)
  file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${pattern}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Makes a library of the current folder's sources, linked to the targets that follow its name.
function(duskwheel_folder name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(${name} PUBLIC headers ${ARGN})
endfunction()

# Compiles these sources apart from their folder's unity file, to keep a heavy library out of it.
function(duskwheel_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
