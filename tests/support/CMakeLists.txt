duskwheel_folder(test_support core content store)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PRIVATE DUSKWHEEL_SOURCE="${PROJECT_SOURCE_DIR}"
                                                DUSKWHEEL_BUILD="${PROJECT_BINARY_DIR}")
