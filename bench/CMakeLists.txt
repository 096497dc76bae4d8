find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(duskwheel-bench ${sources})
target_link_libraries(duskwheel-bench PRIVATE desktop benchmark::benchmark)

add_subdirectory(horde)
add_subdirectory(relay)
add_subdirectory(joining)
