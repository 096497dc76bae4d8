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
  # Views are most of the download, and little of a frame.
  if(EMSCRIPTEN AND CMAKE_CURRENT_SOURCE_DIR MATCHES "/src/games/[^/]+/view")
    target_compile_options(${name} PRIVATE -Os)
  endif()
endfunction()

# Compiles these sources apart from their folder's unity file, to keep a heavy library out of it.
function(duskwheel_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# For code that only joins others' work together: it takes longer to optimise than it will ever save.
function(duskwheel_seldom_hot name)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# The folders of src/games that have a package.
file(GLOB duskwheel_games CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/games
     ${PROJECT_SOURCE_DIR}/src/games/*/package.hpp)
list(TRANSFORM duskwheel_games REPLACE /package.hpp "")

# Makes a library of one source: `template`, with the caller's `game` filled in. It is linked to that game's
# workshop too, if there is one.
function(duskwheel_for_game name template)
  configure_file(${template} ${name}.cpp @ONLY)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PUBLIC headers ${ARGN} $<TARGET_NAME_IF_EXISTS:${game}_workshop>)
  duskwheel_seldom_hot(${name})
endfunction()
