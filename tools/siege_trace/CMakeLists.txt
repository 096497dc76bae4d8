add_executable(siege-trace EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(siege-trace PRIVATE siege_bot store)
