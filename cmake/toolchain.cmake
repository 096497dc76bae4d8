set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# NDEBUG stays off: with it, toml++ turns its assertions into assumptions that bad input breaks.
set(CMAKE_CXX_FLAGS_RELEASE -O2)

# A folder compiles as one file, so that its heavy headers are parsed once.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND NOT EMSCRIPTEN)
  add_link_options(-fuse-ld=mold)
endif()

# A fused multiply-add rounds once instead of twice, and hashes would differ between machines.
add_compile_options(-ffp-contract=off -fno-math-errno)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # g++ 12 reports both inside the standard library's own strings and variants.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
else()
  # Clang reports this inside libstdc++ 12's own stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(DUSKWHEEL_STRICT)
  add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
  # By default `catch` does not work, the stack is 64 KB and the heap cannot grow.
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH)
  # Or a whole tick becomes one function, which browsers are slow to optimise.
  add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=19)
endif()

if(DUSKWHEEL_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(DUSKWHEEL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
