# These need the WebAssembly build, so only `./test --ci` and `./test --long` run them.
duskwheel_tests(web game_list)
add_dependencies(test_web example-sim duskwheel-sim)
