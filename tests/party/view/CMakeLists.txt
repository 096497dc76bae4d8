duskwheel_tests(party_views app playtest)
