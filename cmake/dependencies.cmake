# The header-only libraries, which every build may use.
add_library(headers INTERFACE)
target_include_directories(headers INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(headers INTERFACE FMT_HEADER_ONLY)

if(EMSCRIPTEN)
  # Links to just these, because the system's include folder also holds the system's C library.
  set(links ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${links})
  foreach(name CLI boost fmt glm nlohmann stb toml++ xxhash.h)
    find_path(${name}_parent ${name} PATHS /usr/local/include /usr/include
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${name}_parent}/${name} ${links}/${name} SYMBOLIC)
  endforeach()
  target_include_directories(headers SYSTEM INTERFACE ${links})
  # Built into Emscripten.
  add_library(PkgConfig::GLES INTERFACE IMPORTED)
  add_library(PkgConfig::OPENAL INTERFACE IMPORTED)
  target_link_options(PkgConfig::GLES INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
  target_link_libraries(PkgConfig::OPENAL INTERFACE -lopenal)
  return()
endif()

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(glm REQUIRED)
find_package(Threads REQUIRED)
target_link_libraries(headers INTERFACE Boost::headers glm::glm Threads::Threads)

find_package(PkgConfig REQUIRED)
pkg_check_modules(DATABASES REQUIRED IMPORTED_TARGET sqlite3 libpq)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(QRCODEGEN REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(TILED_FORMATS REQUIRED IMPORTED_TARGET pugixml zlib libzstd)
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
find_package(OpenSSL REQUIRED)
