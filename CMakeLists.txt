cmake_minimum_required(VERSION 3.25)
project(Duskwheel VERSION 0.1.0 LANGUAGES CXX)

option(DUSKWHEEL_TESTS "Build the tests" OFF)
option(DUSKWHEEL_BENCH "Build the benchmarks" OFF)
option(DUSKWHEEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DUSKWHEEL_FUZZ "Build the fuzz targets, with Clang" OFF)
option(DUSKWHEEL_STRICT "Treat warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/folders.cmake)

duskwheel_add_folders(src)
duskwheel_add_folders(src/games/*)
duskwheel_add_folders(src/app)
if(EMSCRIPTEN)
  add_subdirectory(tests/example)
  add_subdirectory(tests/example/sim)
else()
  add_subdirectory(tools/siege_trace)
  include(cmake/packaging.cmake)
endif()

# The program looks for its content beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${PROJECT_BINARY_DIR}/content SYMBOLIC)
# And for its fonts beside its content.
foreach(font Quicksand-Bold.ttf NotoSans-Bold.ttf)
  find_file(path_of_${font} ${font} REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES truetype/quicksand truetype/noto quicksand noto google-noto TTF)
  configure_file(${path_of_${font}} ${PROJECT_BINARY_DIR}/fonts/${font} COPYONLY)
endforeach()

if(DUSKWHEEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DUSKWHEEL_BENCH)
  add_subdirectory(bench)
endif()
# The sanitizer build only lists the fuzz targets, for clang-tidy.
if(DUSKWHEEL_FUZZ OR DUSKWHEEL_SANITIZE)
  add_subdirectory(fuzz)
endif()
