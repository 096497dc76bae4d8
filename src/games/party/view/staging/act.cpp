#include "games/party/view/staging/act.hpp"

#include "games/party/view/town/guests.hpp"

namespace party::staging {
namespace {

constexpr float talking_distance = 6;
constexpr float talking_width = 2.2F;
constexpr float slide_seconds = 0.18F;

std::optional<Part> resident_of(Kind kind) {
  switch (kind) {
    case Kind::shop: return Part::shopkeeper;
    case Kind::bank: return Part::banker;
    case Kind::ghost: return Part::ghost;
    case Kind::cart: return Part::carter;
    case Kind::coach: return Part::coachman;
    case Kind::wish: return Part::owl;
    default: return std::nullopt;
  }
}

bool is_out(Part part, Hour hour) {
  return part != (hour == Hour::day ? Part::coachman : Part::carter);
}

}  // namespace

Theatre::Theatre(const Setting& match_setting, const StagingLook& staging_look, const Town& match_town,
                 const Board& board)
    : setting(match_setting), look(staging_look), town(match_town), low(board[board.start].at), high(low) {
  const auto posted = [&](Part part) { return std::ranges::count(posts, part, &Post::part) > 0; };
  for (Place place = 0; place < board.size(); ++place) {
    low = glm::min(low, board[place].at);
    high = glm::max(high, board[place].at);
    const std::optional<Part> part = resident_of(board[place].kind);
    if (part && (part != Part::owl || !posted(Part::owl))) posts.push_back({*part, place});
  }
  for (const Part part : core::enum_values<Part>) {
    if (!posted(part)) posts.push_back({part});
  }
}

Cameo Theatre::cameo(const State& state, Seat seat) const {
  return {&model(setting.character(state, seat).model), setting.seats[seat].color, 1.45F};
}

Cameo Theatre::cameo(Part part) const {
  const Actor& actor = look.actors[part];
  return {&model(actor.model), actor.color, actor.zoom};
}

Cameo Theatre::cameo(const core::ModelId& thing) const {
  return {&model(thing), setting.theme().border};
}

Act::Act(const Theatre& house, const State& match, const Timing& timing)
    : theatre(house),
      setting(house.setting),
      look(house.look),
      state(match),
      mover(match.go.seat),
      time(timing),
      length(core::to_seconds(match.length)),
      share(length > 0 ? core::saturate(timing.now / length) : 0) {
  place_pawns();
  place_visitors();
  show(mover, look.walk);
}

BySeat<Place> Act::places() const {
  BySeat<Place> all{};
  for (const Seat seat : all_seats) all[seat] = state.players[seat].place;
  return all;
}

Vec3 Act::standing(const BySeat<Place>& places, Seat seat) const {
  // Behind the mover, so that they hide nobody and leave the path free.
  constexpr std::array<Vec2, 3> aside{Vec2{1.35F, -0.45F}, Vec2{-1.35F, -0.45F}, Vec2{0.7F, -1.55F}};
  // The start has a square of its own, with room for a row.
  constexpr std::array<Vec2, 3> queue{Vec2{1.3F, -0.7F}, Vec2{-1.3F, -0.7F}, Vec2{2.5F, -0.7F}};
  constexpr std::array<Vec2, 3> huddle{Vec2{0.75F, 0.15F}, Vec2{-0.75F, 0.15F}, Vec2{0, -1.05F}};
  const Place place = places[seat];
  const Stride* stride = state.now<Stride>();
  const bool gives_way = places[mover] == place || (stride != nullptr && stride->to == place);
  const auto here = [&](Seat each) { return each != mover && places[each] == place; };
  const auto crowd = std::ranges::count_if(all_seats, here);
  if (seat == mover || (crowd == 1 && !gives_way)) return theatre.town.spot(place);
  const auto& slots = place == state.board.start ? queue : gives_way ? aside : huddle;
  const Vec2 offset = slots[std::count_if(all_seats.begin(), all_seats.begin() + seat, here)];
  return theatre.town.ground(state.board[place].at + offset * look.pawn_scale);
}

void Act::place_pawns() {
  for (const Seat seat : all_seats) {
    pawn(seat) = {.at = standing(places(), seat),
                  .facing = facing(state.board, state.clock.hour, state.players[seat].place)};
    if (seat == mover || state.players[seat].place != state.mover().place) continue;
    pawn(seat).facing = to_camera;
    pawn(seat).scale = 0.75F;
    pawn(seat).badge = false;
  }
}

void Act::place_visitors() {
  for (const Theatre::Post& post : theatre.posts) {
    const Place place = post.part == Part::star_keeper ? state.star : post.place;
    Blocking blocking{.at = feet(mover), .present = place != nowhere && is_out(post.part, state.clock.hour)};
    if (place != nowhere) {
      const Node& node = state.board[place];
      blocking.at = theatre.town.ground(node.keeper);
      const Vec2 to_path = core::unit(node.at - node.keeper);
      // The coach stands along the kerb. The others half face their customers, but never hide their faces.
      blocking.facing =
          post.part == Part::coachman ? Vec2(to_path.x > 0.5F ? 0.5F : -1, 0.6F) : Vec2(to_path.x * 0.5F, 1);
    }
    out.visitors.push_back({post.part, blocking});
  }
  const Blocking& keeper = visitor(Part::star_keeper);
  const float held = 1.45F * look.actors.star_keeper.scale + 0.85F;
  out.star = {
      &theatre.model(look.props.star), keeper.at + upwards(held), {}, Vec3(keeper.present ? 1.7F : 0)};
  out.star.clip = "idle";
  out.beam = keeper.present ? 1 : 0;
}

Blocking& Act::visitor(Part part) {
  const auto remoteness = [&](const Visitor& each) {
    return std::pair(each.part != part, glm::distance(each.blocking.at, feet(mover)));
  };
  return std::ranges::min_element(out.visitors, {}, remoteness)->blocking;
}

Blocking& Act::meet(Part part) {
  Blocking& guest = visitor(part);
  Blocking& host = pawn(mover);
  // The owl has no stall to mind, so it flies round rather than stand in the way of the camera.
  const bool in_front = part == Part::owl && guest.at.z > host.at.z + 1;
  if (!guest.present || in_front || glm::distance(guest.at, host.at) > talking_distance) {
    const Place place = state.mover().place;
    guest.at = theatre.town.ground(guest_spot(state.board, place, place == state.star));
  }
  // If the one would hide the other, the mover leans aside and the camera goes round.
  const float across = guest.at.x - host.at.x;
  const float side = across < -0.1F ? -1 : 1;
  const float crowding = core::saturate(1 - std::abs(across) / talking_width);
  host.at.x -= side * crowding * 0.55F;
  host.facing = {side, 0.7F};
  host.badge = false;
  if (part != Part::coachman) guest.facing = {-side * 0.45F, 1};
  guest.present = true;
  guest.clip = "talk";
  show(core::mix(host.at, guest.at, 0.5F), look.near);
  out.shot.yaw = side * crowding * 0.5F;
  return guest;
}

void Act::show(Vec3 at, const Framing& framing) {
  out.shot = {.at = at + upwards(1.3F), .framing = framing};
}

void Act::show_all(std::span<const Vec3> points, const Framing& framing) {
  Vec3 least = points.front();
  Vec3 most = least;
  for (const Vec3 point : points) {
    least = glm::min(least, point);
    most = glm::max(most, point);
  }
  const Vec3 size = most - least;
  const float distance = std::max({framing.distance, 10 + size.x * 1.25F, 12 + size.z * 2.15F});
  // What is near looks larger, so the middle of the picture is nearer than the middle of the ground.
  show((least + most) / 2.0F + Vec3(0, 0, size.z * 0.03F),
       {distance, framing.pitch, distance > framing.distance * 1.3F ? 0 : framing.shade});
  out.shot.shift.y = 24;
}

void Act::show_players() {
  show_all(std::array{feet(0), feet(1), feet(2), feet(3)}, look.walk);
  // Under a banner, with room for their pins.
  out.shot.framing.distance *= 1.12F;
  out.shot.shift.y = 64;
}

void Act::show_town() {
  show_all(std::array{lifted(theatre.low), lifted(theatre.high)}, look.wide);
  out.shot.framing.distance *= 0.98F;
  // Low enough that a banner hides no pin on the far side.
  out.shot.shift.y = 104;
}

Vec3 Act::show_tower(float distance) {
  constexpr float height = 7;
  const auto& landmarks = state.board.landmarks;
  const auto tower = std::ranges::find(landmarks, Sight::tower, &Landmark::sight);
  const Vec3 foot = tower == landmarks.end() ? feet(mover) : theatre.town.ground(tower->at);
  show_all(std::array{foot + upwards(height), feet(mover)}, {distance, look.close.pitch, look.walk.shade});
  return foot;
}

void Act::prop(const core::ModelId& model, Vec3 at, float scale, float yaw) {
  if (scale > 0.01F) out.props.push_back({&theatre.model(model), at, {0, yaw, 0}, Vec3(scale)});
}

std::string Act::words(std::string_view key, const ui::Fillers& fillers) const {
  return setting.tr("stage." + std::string(key), fillers);
}

bool Act::has_words(std::string_view key) const {
  return setting.assets.texts.text.contains("stage." + std::string(key));
}

void Act::say(Part part, std::string_view key, const ui::Fillers& fillers) {
  out.speech = {theatre.cameo(part), setting.tr(look.actors[part].name), words(key, fillers)};
}

void Act::narrate(const Cameo& cameo, std::string_view key, const ui::Fillers& fillers) {
  out.speech = {cameo, "", words(key, fillers)};
}

Headline& Act::announce(const std::string& key, Color tint, const ui::Fillers& fillers, float from) {
  const float arrived = (time.now - from * length) / slide_seconds;
  const float left = length > 0 ? (length - time.now) / (slide_seconds / 2) : 1;
  const std::string detail = key + ".detail";
  return out.headline.emplace(Headline{.text = words(key, fillers),
                                       .detail = has_words(detail) ? words(detail, fillers) : "",
                                       .color = tint,
                                       .shown = core::saturate(std::min(arrived, left))});
}

void Act::cue_after(float seconds, CueCall call) {
  if (time.before < seconds && seconds <= time.now) out.cues.push_back(std::move(call));
}

void Act::cue_every(float seconds, CueCall call) {
  cue_after(std::floor(time.now / seconds) * seconds, std::move(call));
}

CueCall Act::on(Seat seat, std::string id) const {
  return {std::move(id), feet(seat), {.seat = seat}};
}

}  // namespace party::staging
