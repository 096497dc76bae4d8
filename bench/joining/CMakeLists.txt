add_executable(duskwheel-bench-joining main.cpp)
target_link_libraries(duskwheel-bench-joining PRIVATE siege_rules servers)
add_dependencies(duskwheel-bench-joining duskwheel)
target_compile_definitions(duskwheel-bench-joining PRIVATE DUSKWHEEL_VERSION="${PROJECT_VERSION}")
