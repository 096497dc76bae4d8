# Makes the program `fuzz_<name>` of <name>.cpp, linked to the targets that follow. tools/fuzz runs it.
function(duskwheel_fuzzer name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_compile_definitions(fuzz_${name} PRIVATE DUSKWHEEL_SOURCE="${PROJECT_SOURCE_DIR}")
endfunction()

# The example game is the subject, since it plays a whole match in a moment.
if(NOT TARGET example)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/example example_game)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/example/sim example_sim)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/fake_network fake_network)
endif()

duskwheel_fuzzer(hub_requests hub example_list)
duskwheel_fuzzer(relay_messages net store)
duskwheel_fuzzer(wire_protocol net store example fake_network)
duskwheel_fuzzer(wire_siege net store siege_rules fake_network)

add_subdirectory(support)
list(TRANSFORM duskwheel_games REPLACE "^(.+)$" "fuzz_\\1_game" OUTPUT_VARIABLE every_game)

duskwheel_fuzzer(saves ${every_game})
duskwheel_fuzzer(replays ${every_game})
duskwheel_fuzzer(content ${every_game} gfx audio)
# These two need nothing else of their folders, which would bring every view with them.
target_sources(fuzz_content PRIVATE ${PROJECT_SOURCE_DIR}/src/app/settings.cpp ${PROJECT_SOURCE_DIR}/src/ui/texts.cpp)
duskwheel_fuzzer(duels fuzz_support dash_bot)
duskwheel_fuzzer(stages fuzz_trails_game)
duskwheel_fuzzer(boards fuzz_party_game)
duskwheel_fuzzer(tiled fuzz_trails_game PkgConfig::TILED_FORMATS)
