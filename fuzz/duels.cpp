// A mod of Dash & Duel's cards, statuses or duel, with which a bot fights. The `content` target plays only
// a moment, in which no ability comes to be used.
#include "games/dash/bot/bot.hpp"
#include "games/dash/rules/dash.hpp"
#include "match/bots.hpp"
#include "match/setup.hpp"
#include "support/loads.hpp"
#include "support/subjects.hpp"

namespace {

using dash::Dash;

// The card fights in some matches, and supports in the rest.
void fight(const core::Value& tables, const std::string& card) {
  constexpr core::Tick ticks = 3000;
  constexpr core::Tick between_checks = 100;
  const content::Library library = fuzz::modded_library("dash/rules.toml", tables);
  const auto rules = match::Rulebook<Dash>::load(library);
  const core::Seed seed = rules.stamp.content_hash;
  auto random = core::Random::from(seed);
  const std::string ally = card == "pell" ? "skye" : "pell";
  const std::vector<std::string> setup =
      random.chance(0.8F) ? std::vector<std::string>{"mode=only_duel", "grid=" + card + "," + ally}
                          : std::vector<std::string>{"mode=only_duel", "grid=" + ally, "support=" + card};
  match::Match<Dash> match(rules, match::parse_setup(rules, setup), seed);
  match::Bots<Dash, dash::Bot> bots(core::BotLevel::regular, seed);
  for (core::Tick tick = 1; tick <= ticks; ++tick) {
    match.step(bots.play(match));
    if (tick % between_checks == 0) fuzz::insist_it_loads(match);
  }
}

fuzz::Subject subject_of(const std::string& file, const std::string& card) {
  return {file,
          [file] { return fuzz::toml_tree(fuzz::project_file("content/dash/rules/" + file + ".toml")); },
          [card](const fuzz::Specimen& each) { fight(each.tree, card); }};
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  std::vector<Subject> all{subject_of("duel", "tansy"), subject_of("statuses", "ember")};
  const core::Catalog catalog = built_in_library().catalog("dash");
  for (const std::string& card : catalog.ids("unit")) all.push_back(subject_of("units/" + card, card));
  return all;
}
