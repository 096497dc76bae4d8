duskwheel_tests(store store example)
# faults.cpp stands between the program and these calls, to kill it or fail them at any step.
foreach(call write fsync rename unlink ftruncate)
  target_link_options(test_store PRIVATE LINKER:--wrap=${call})
endforeach()
