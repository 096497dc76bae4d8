duskwheel_tests(party_screens app playtest)
