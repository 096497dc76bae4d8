#include "hub/referee.hpp"

#include "core/text.hpp"
#include "store/profile.hpp"

namespace hub {
namespace {

// The message may quote the file, so it becomes one short line of sound text.
match::Proof objection_from(match::Objection objection, const std::exception& error) {
  constexpr std::size_t most_bytes = 200;
  const std::string_view message = error.what();
  std::u32string line = core::to_utf32(message.substr(0, std::min(message.find('\n'), most_bytes)));
  std::erase_if(line, [](char32_t each) { return each < 0x20 || (each >= 0x7F && each < 0xA0); });
  return {objection, core::to_utf8(line)};
}

template <class Judging>
match::Proof or_objection(const Judging& judging) {
  try {
    return judging();
  } catch (const match::NewerFile& error) {
    return objection_from(match::Objection::other_rules, error);
  } catch (const core::Error& error) {
    return objection_from(match::Objection::tampered, error);
  }
}

}  // namespace

bool has_leaderboard(const content::Library& library, std::string_view game) {
  const core::Value look = library.merged(game, content::Section::look);
  const core::Value* stated = look.at("/poster/leaderboard");
  return stated == nullptr || *stated == core::Value(true);
}

match::Proof Referee::judge(core::Bytes file) {
  std::optional<match::Replay> replay;
  match::Proof unreadable = or_objection([&] {
    replay.emplace(std::move(file));
    return match::Proof{};
  });
  return replay ? play(*replay) : unreadable;
}

match::Proof Referee::play(const match::Replay& replay) {
  const std::string& id = replay.header().stamp.game;
  const auto game = std::ranges::find(games_, id, &commands::GameTools::id);
  if (game == games_.end()) return {match::Objection::other_rules, "it is of a game that this hub lacks"};
  if (!provers_.contains(id)) {
    if (!has_leaderboard(library_, id)) return {match::Objection::unranked, "its game has no leaderboard"};
    provers_.emplace(id, game->prover(library_));
  }
  match::Proof proof = or_objection([&] { return provers_.at(id)(replay); });
  proof.names.resize(proof.players);
  for (std::string& name : proof.names) name = store::tidy_name(name);
  return proof;
}

}  // namespace hub
