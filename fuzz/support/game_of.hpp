#pragma once

#include "match/bots.hpp"
#include "match/playback.hpp"
#include "match/recorder.hpp"
#include "match/setup.hpp"
#include "support/game.hpp"
#include "support/loads.hpp"
#include "support/random_fields.hpp"

namespace fuzz {

template <match::Game G, match::Bot<G> B>
class GameOf final : public Game {
 public:
  using Match = match::Match<G>;

  const match::Stamp& stamp() const override { return rules_.stamp; }
  core::Value usual_setup() const override { return core::encode(typename G::Setup{}, rules_.catalog); }

  Played play(const Scene& scene) const override {
    constexpr core::Seed seed = 1;
    const auto setup = match::parse_setup(rules_, scene.setup);
    Match match(rules_, setup, seed);
    match::Bots<G, B> bots(core::BotLevel::expert, seed);
    while (match.tick() < scene.ticks) match.step(bots.play(match));
    Played played{match::save_state(match)};
    match::Recorder<G> recorder(match::sink_into(played.replay));
    recorder.begin({rules_.stamp, seed, core::encode(setup, rules_.catalog), {"Zoë"}}, match);
    auto random = core::Random::from(seed);
    for (int tick = 0; tick < ticks; ++tick) {
      if (tick == ticks / 2) recorder.flush(match);
      recorder.step(match, tick < ticks / 2 ? bots.play(match) : odd_inputs(match, random));
    }
    recorder.flush(match);
    return played;
  }

  void resume(const core::Value& state, const match::Stamp& written) const override {
    exercise(match::load_state(rules_, state, 0, written).match);
  }

  void watch(core::Bytes replay) const override {
    match::Playback<G> playback(rules_, match::Replay(std::move(replay)));
    for (int tick = 0; tick < 2 * ticks; ++tick) playback.step();
    playback.seek(playback.match().tick() - ticks + 2);
    playback.catch_up(2);
    playback.replay().last_standing();
  }

  void start_own(const std::string& key, const core::Value& tables) const override {
    const core::Value* table = tables.find(key);
    const auto* entries = table != nullptr ? table->get<core::Value::Object>() : nullptr;
    if (entries == nullptr || entries->empty()) throw core::Error("the file holds no " + key);
    core::Value wanted = usual_setup();
    wanted.set(key, core::Value::Object{{"id", entries->front().key}, {"own", entries->front().value}});
    const auto setup =
        core::decode<typename G::Setup>(wanted, core::Decoder::Source::authored, rules_.catalog);
    Match match(rules_, setup, 1);
    // A board is not walked until the opening is over.
    if constexpr (match::HasComputers<G>) {
      constexpr core::Tick first_moves = 1200;
      match::Bots<G, B> bots(core::BotLevel::novice, 1);
      while (match.tick() < first_moves) match.step(bots.play(match));
    }
    insist_it_loads(exercise(std::move(match)));
  }

  void play_modded(const content::Library& library, const std::vector<std::string>& setup,
                   const core::Value& old_state) const override {
    const auto modded = match::Rulebook<G>::load(library);
    insist_it_loads(exercise(Match(modded, match::parse_setup(modded, setup), modded.stamp.content_hash)));
    insist_it_loads(exercise(match::load_state(modded, old_state, 0, rules_.stamp).match));
  }

 private:
  static constexpr int ticks = 24;

  static std::vector<typename G::Input> odd_inputs(const Match& match, core::Random& random) {
    std::vector<typename G::Input> inputs(match.seats());
    for (auto& input : inputs) support::randomise(input, random, match.rulebook().catalog);
    return inputs;
  }

  // A bot's first thought can cost more than all the rest, so only some matches get one. That of Trails
  // would solve each changed stage afresh, which takes seconds.
  static Match exercise(Match match) {
    const core::Hash hash = match.hash();
    auto random = core::Random::from(hash);
    match::Bots<G, B> bots(random.pick(core::enum_values<core::BotLevel>), hash);
    const int bot_ticks = G::id != "trails" && random.chance(0.25F) ? ticks / 3 : 0;
    for (int tick = 0; tick < ticks; ++tick)
      match.step(tick < bot_ticks ? bots.play(match) : odd_inputs(match, random));
    match.status();
    return match;
  }

  match::Rulebook<G> rules_ = match::Rulebook<G>::load(built_in_library());
};

}  // namespace fuzz
