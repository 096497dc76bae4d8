add_executable(duskwheel-hub main.cpp options.cpp)
target_link_libraries(duskwheel-hub PRIVATE hub game_list)
target_compile_definitions(duskwheel-hub PRIVATE DUSKWHEEL_VERSION="${PROJECT_VERSION}")
duskwheel_seldom_hot(duskwheel-hub)
