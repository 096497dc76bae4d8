add_executable(duskwheel-sim EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(duskwheel-sim PRIVATE game_list)
if(EMSCRIPTEN)
  # Lets Node open real files, and flush its output at the end.
  target_link_options(duskwheel-sim PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
endif()
