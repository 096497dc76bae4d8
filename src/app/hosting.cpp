#include "app/hosting.hpp"

namespace app {
namespace {

// A save may have been edited.
std::optional<net::CharacterId> character_id_of(const store::Run& run, core::Seat seat) {
  if (seat == 0 || seat >= std::ssize(run.character_ids)) return std::nullopt;
  try {
    return net::read_character_id(run.character_ids[seat]);
  } catch (const net::Parted&) {
    return std::nullopt;
  }
}

net::Opening chosen_opening(const App& app) {
  return app.orders.opening.value_or(opening_of(app.data.settings.online));
}

}  // namespace

void give_character_ids(App& app, Session& session, const std::vector<core::Seat>& seats) {
  for (const core::Seat seat : seats) {
    if (!character_id_of(session.run(), seat)) replace_character_id(app, session, seat);
  }
}

void replace_character_id(App& app, Session& session, core::Seat seat) {
  net::CharacterId id{};
  std::ranges::copy(app.network.random_bytes(id.size()), id.begin());
  Hospitality& own = *session.hospitality();
  own.set_character_id(seat, net::to_text(id));
  if (own.host() != nullptr) own.host()->replace_id(seat, id);
  session.save();
}

std::vector<core::Seat> friends_seats(const Session& session) {
  std::vector<core::Seat> seats;
  for (core::Seat seat = 0; seat < session.seats(); ++seat) {
    if (character_id_of(session.run(), seat)) seats.push_back(seat);
  }
  return seats;
}

net::Opening opening_of(const OnlineSettings& settings) {
  return {.hub = settings.hub,
          .bind = settings.bind,
          .address = settings.address,
          .port = settings.port > 0 ? std::optional(settings.port) : std::nullopt};
}

void open_to_friends(App& app, Session& session) {
  Hospitality& own = *session.hospitality();
  const store::Run& run = session.run();
  net::World world{.version = app.collection.version,
                   .terms = terms_of(app, own.stamp()),
                   .seed = run.seed,
                   .ranked = !run.marks.bot && !run.marks.special,
                   // From the run, so that the game ID outlasts the program.
                   .key = static_cast<std::uint16_t>(run.id % (1U << net::world_key_bits)),
                   .host_name = app.player_name()};
  for (core::Seat seat = 0; seat < session.seats(); ++seat)
    world.characters.push_back(character_id_of(run, seat));
  net::Opening opening = chosen_opening(app);
  opening.world_key = world.key;
  own.open_world(app.network, app.network.open(opening), std::move(world));
}

std::string game_id_of(Session& session) {
  const net::Host* host = session.hospitality()->host();
  const std::optional<net::GameId> id = host != nullptr ? host->door().game_id() : std::nullopt;
  return id ? net::to_text(*id) : "";
}

std::string link_to(const App& app, Session& session, core::Seat seat) {
  const net::Host* host = session.hospitality()->host();
  if (host == nullptr || !host->door().game_id() || host->door().page().empty()) return {};
  const bool by_hub = std::holds_alternative<net::HubId>(*host->door().game_id());
  return net::to_link(host->door().page(), {game_id_of(session), session.run().character_ids.at(seat),
                                            by_hub ? chosen_opening(app).hub : ""});
}

net::Terms terms_of(const App& app, const match::Stamp& stamp) {
  net::Terms terms{stamp};
  for (const std::string& mod : app.collection.mods | std::views::take(net::max_mods))
    terms.mods.push_back(net::clipped(mod));
  return terms;
}

}  // namespace app
