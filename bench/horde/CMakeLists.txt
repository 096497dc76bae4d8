find_path(DETOUR_HEADERS DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(DETOUR Detour REQUIRED)
find_library(DETOUR_CROWD DetourCrowd REQUIRED)
find_library(BOX2D box2d REQUIRED)

if(NOT TARGET fake_network)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/fake_network fake_network)
endif()

# It needs no window.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(duskwheel-bench-horde ${sources})
target_include_directories(duskwheel-bench-horde SYSTEM PRIVATE ${DETOUR_HEADERS})
target_link_libraries(duskwheel-bench-horde PRIVATE siege_rules store fake_network benchmark::benchmark ${DETOUR}
                                                    ${DETOUR_CROWD} ${BOX2D})
