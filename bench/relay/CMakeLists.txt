if(NOT DUSKWHEEL_TESTS)
  foreach(folder support servers fake_network)
    add_subdirectory(${PROJECT_SOURCE_DIR}/tests/${folder} ${folder})
  endforeach()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(duskwheel-bench-relay ${sources})
target_link_libraries(duskwheel-bench-relay PRIVATE siege_rules servers fake_network)
