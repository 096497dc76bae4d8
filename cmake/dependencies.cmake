# The header-only libraries, which every build may use.
add_library(headers INTERFACE)
target_include_directories(headers INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(headers INTERFACE FMT_HEADER_ONLY)

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(headers INTERFACE Boost::headers glm::glm Threads::Threads)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
