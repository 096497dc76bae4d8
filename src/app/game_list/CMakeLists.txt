file(GLOB games RELATIVE ${PROJECT_SOURCE_DIR}/src/games ${PROJECT_SOURCE_DIR}/src/games/*)
list(TRANSFORM games APPEND _bot OUTPUT_VARIABLE bots)
duskwheel_folder(game_list commands ${bots})
