# These need the WebAssembly build, so only `./test --ci` and `./test --long` run them.
duskwheel_tests(web game_list)
add_dependencies(test_web example-sim duskwheel-sim)

if(DUSKWHEEL_SANITIZE)
  return()
endif()

# The real page, in Chromium.
file(GLOB suites CONFIGURE_DEPENDS browser/*.test.mjs)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME Browser.${name} COMMAND node --test-reporter=spec ${suite})
  set_tests_properties(Browser.${name} PROPERTIES LABELS web TIMEOUT 1500
                       ENVIRONMENT "DUSKWHEEL_PROGRAM=${PROJECT_BINARY_DIR}/duskwheel;ALSOFT_DRIVERS=null")
endforeach()
# It plays in real time, where a busy machine would count as a high ping.
set_tests_properties(Browser.online PROPERTIES RUN_SERIAL ON)
