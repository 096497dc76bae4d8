add_library(node_program INTERFACE)
if(EMSCRIPTEN)
  # Lets Node open real files, and flush its output at the end.
  target_link_options(node_program INTERFACE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
endif()

add_executable(duskwheel-sim EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(duskwheel-sim PRIVATE game_list node_program)
