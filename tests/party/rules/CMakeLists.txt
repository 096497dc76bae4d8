duskwheel_tests(party_rules party_rules match)
