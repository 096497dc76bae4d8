# duskwheel-sim with the example as its only game, in a folder of its own beside the example's content.
set(folder ${PROJECT_BINARY_DIR}/example)
file(MAKE_DIRECTORY ${folder})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/tests/example/content ${folder}/content SYMBOLIC)

duskwheel_folder(example_list example commands)
add_executable(example-sim EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/src/app/headless/main.cpp)
target_link_libraries(example-sim PRIVATE example_list node_program)
set_target_properties(example-sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder} OUTPUT_NAME duskwheel-sim)
