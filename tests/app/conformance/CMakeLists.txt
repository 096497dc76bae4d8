file(GLOB suites CONFIGURE_DEPENDS suites/*.cpp)

# The suites for one game, apart from the others' so that a change to it compiles only these.
function(duskwheel_conformance game header)
  add_library(test_conformance_${game} OBJECT EXCLUDE_FROM_ALL ${suites})
  target_compile_definitions(test_conformance_${game} PRIVATE SUBJECT=${game} SUBJECT_HEADER="${header}")
  target_link_libraries(test_conformance_${game} PUBLIC test_support GTest::gmock ${ARGN})
  target_link_libraries(test_conformance PRIVATE test_conformance_${game})
endfunction()

duskwheel_tests(conformance)
duskwheel_conformance(fireflies example/bot.hpp example)
foreach(game IN LISTS duskwheel_games)
  duskwheel_conformance(${game} games/${game}/package.hpp ${game}_bot)
endforeach()
