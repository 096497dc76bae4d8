duskwheel_folder(commands core content match platform store)
duskwheel_seldom_hot(commands)
duskwheel_compile_alone(command_line.cpp)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS DUSKWHEEL_VERSION="${PROJECT_VERSION}"
                                                        COMPILE_OPTIONS -O0)
