# It runs the desktop's program, which the sanitizers leave out.
if(DUSKWHEEL_SANITIZE)
  return()
endif()
duskwheel_tests(routers)
add_dependencies(test_routers duskwheel duskwheel-hub)
