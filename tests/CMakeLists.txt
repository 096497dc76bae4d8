find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_custom_target(sanitized_tests)

# The tests' own code takes far longer to optimise than to run.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Og)
endif()

# Makes the test program `test_<name>` of the current folder's sources. Its ctest label is `name`.
function(duskwheel_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support GTest::gmock_main rapidcheck ${ARGN})
  # Graphics drivers are not clean under the sanitizers, so those leave out whatever may draw.
  if(DUSKWHEEL_SANITIZE AND ";${name};${ARGN};" MATCHES ";(web|app|desktop|ui|[a-z_]*(view|sdl)[a-z_]*);")
    return()
  endif()
  add_dependencies(sanitized_tests test_${name})
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

include(GoogleTest)
duskwheel_add_folders(.)
duskwheel_add_folders(*)
