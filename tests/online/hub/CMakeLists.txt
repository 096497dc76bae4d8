duskwheel_tests(hub hub servers siege_rules)
target_compile_definitions(test_hub PRIVATE $<$<BOOL:${DUSKWHEEL_SANITIZE}>:DUSKWHEEL_SANITIZE>)
