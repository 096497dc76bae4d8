duskwheel_folder(example core content match)
target_include_directories(example PUBLIC ${PROJECT_SOURCE_DIR}/tests)
