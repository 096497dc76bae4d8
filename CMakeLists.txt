cmake_minimum_required(VERSION 3.25)
project(Duskwheel VERSION 0.1.0 LANGUAGES CXX)

option(DUSKWHEEL_TESTS "Build the tests" OFF)
option(DUSKWHEEL_BENCH "Build the benchmarks" OFF)
option(DUSKWHEEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DUSKWHEEL_STRICT "Treat warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/folders.cmake)

if(EMSCRIPTEN)
  # Only what needs no display.
  foreach(folder core content sim match platform store tiled)
    add_subdirectory(src/${folder})
  endforeach()
  file(GLOB folders src/games/*/rules src/games/*/bot src/games/*/workshop)
  foreach(folder IN LISTS folders ITEMS src/app/commands src/app/game_list src/app/headless
                                         tests/example tests/example/sim)
    add_subdirectory(${folder})
  endforeach()
else()
  duskwheel_add_folders(src)
  duskwheel_add_folders(src/games/*)
  duskwheel_add_folders(src/app)
  add_subdirectory(tools/siege_trace)
endif()

# The program looks for its content beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/content SYMBOLIC)

if(DUSKWHEEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DUSKWHEEL_BENCH)
  add_subdirectory(bench)
endif()
