#include <fmt/format.h>

#include <charconv>

#include "content/encoding.hpp"
#include "content/json.hpp"
#include "core/decode.hpp"
#include "core/text.hpp"
#include "games/party/rules/board/import/sketch.hpp"
#include "games/party/rules/board/survey.hpp"

namespace party {
namespace planner {

// The parts of the file that we use. Anything in it may be null.
struct Event {
  std::string id;
};
DW_FIELDS(Event, id)

struct Space {
  std::optional<float> x;
  std::optional<float> y;
  std::optional<int> type;
  std::optional<int> subtype;
  std::optional<bool> star;
  std::optional<std::vector<std::optional<Event>>> events;
};
DW_FIELDS(Space, x, y, type, subtype, star, events)

void check(const Space& space, core::Check& that) {
  constexpr float most_pixels = 1e6F;
  for (const auto* pixels : {&space.x, &space.y}) {
    that.holds(*pixels, *pixels && std::abs(**pixels) <= most_pixels,
               "must be a number within a million of 0");
  }
  that.holds(space.type, space.type.has_value(), "must be a number");
}

// One index, or a list of them.
struct Targets {
  std::vector<std::optional<int>> spaces;
};

void decode_custom(const core::Value& value, Targets& targets, core::Decoder& decoder) {
  if (value.get<core::Value::Array>() != nullptr) return decoder.read(value, targets.spaces);
  decoder.read(value, targets.spaces.emplace_back());
}

DW_ENUM(Type, normal, duel)

struct File {
  std::optional<std::string> name;
  std::optional<int> game;
  std::optional<Type> type;
  std::vector<std::optional<Space>> spaces;
  std::map<std::string, Targets> links;
};
DW_FIELDS(File, name, game, type, spaces, links)

void check(const File& file, core::Check& that) {
  that.holds(file.game, file.game.value_or(1) >= 1 && file.game.value_or(1) <= 3, "must be 1, 2 or 3");
  that.holds(file.type, file.type != Type::duel,
             "this is a DUEL board, and only NORMAL boards can be imported");
}

constexpr int star_type = 5;
constexpr int start_type = 7;
constexpr int gate_subtype = 8;

struct Meaning {
  Kind kind;
  std::string_view loss;
};

// By `type`.
constexpr std::array<Meaning, 16> meanings{{
    {Kind::waypoint},
    {Kind::blue},
    {Kind::red},
    {Kind::battle, "a minigame space became a battle"},
    {Kind::happening},
    {Kind::blue},
    {Kind::chance},
    {Kind::waypoint, "a second start became a plain path"},
    {Kind::item, "a mushroom space became an item space"},
    {Kind::baron},
    {Kind::item},
    {Kind::battle},
    {Kind::bank},
    {Kind::waypoint},
    {Kind::baron, "a black star became the Baron's space"},
    {Kind::chance, "a gamble became a chance space"},
}};

}  // namespace planner

namespace {

constexpr std::size_t most_listed = 10'000;  // spaces or links in a file
constexpr int most_linked = 500;             // which leaves room for the places that mending adds

// Fit to show: on one line, and not too many characters.
std::string tidied(std::string_view text) {
  constexpr std::size_t most_characters = 40;
  std::u32string characters = core::to_utf32(core::trimmed(text).substr(0, 4 * most_characters));
  std::ranges::replace_if(characters, [](char32_t c) { return c < U' ' || (c >= 0x7F && c < 0xA0); }, U' ');
  return std::string(core::trimmed(core::to_utf8(characters.substr(0, most_characters))));
}

planner::File decode_file(const core::Value& root) {
  constexpr std::size_t most_problems = 20;
  const core::Value* spaces = root.find("spaces");
  const core::Value* links = root.find("links");
  const auto* listed = spaces != nullptr ? spaces->get<core::Value::Array>() : nullptr;
  const auto* linked = links != nullptr ? links->get<core::Value::Object>() : nullptr;
  if (listed == nullptr || linked == nullptr) {
    throw core::Error(
        "not a PartyPlanner64 board, which is an object with a list 'spaces' and an object 'links'");
  }
  if (std::max(listed->size(), linked->size()) > most_listed) {
    throw core::Error(fmt::format("has more than {} spaces or links", most_listed));
  }
  const core::Catalog none;
  core::Decoder decoder(none, core::Decoder::Source::saved);
  planner::File file;
  decoder.read(root, file);
  if (decoder.problems.empty()) return file;
  decoder.problems.resize(std::min(decoder.problems.size(), most_problems));
  throw core::Error(decoder.problems);
}

Links links_in(const planner::File& file, Sketch& sketch) {
  const auto exists = [&](int number) {
    return number >= 0 && number < std::ssize(file.spaces) && file.spaces[number];
  };
  Links links(file.spaces.size());
  for (const auto& [key, targets] : file.links) {
    int from = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), from);
    if (error != std::errc{} || end != key.data() + key.size() || from < 0) {
      throw core::Error(fmt::format("links: '{}' is not the index of a space", tidied(key)));
    }
    for (const std::optional<int>& to : targets.spaces) {
      if (!to || *to == from) continue;
      if (!exists(from) || !exists(*to)) {
        sketch.lose("a link to or from a space that does not exist was left out", from);
      } else if (std::ranges::count(links[from], *to) == 0) {
        links[from].push_back(*to);
        // Mending may add two.
        if (std::ssize(links[from]) + 2 > most_branches) {
          throw core::Error(fmt::format("links.{}: more than {} ways on", from, most_branches - 2));
        }
      }
    }
  }
  return links;
}

// Of several starts, the first that leads anywhere.
int start_in(const planner::File& file, const Links& links) {
  bool unlinked = false;
  for (int number = 0; number < std::ssize(file.spaces); ++number) {
    if (!file.spaces[number] || file.spaces[number]->type != planner::start_type) continue;
    if (!links[number].empty()) return number;
    unlinked = true;
  }
  throw core::Error(unlinked ? "no link leads on from the start" : "no space is the start (type 7)");
}

// Our shops and Ghosts are only passed, so one on a space becomes a place just after it.
Place add_visitor(Sketch& sketch, Place place, Kind kind) {
  Node& node = sketch.board.places[place];
  if (node.kind == Kind::waypoint) {
    node.kind = kind;
    return place;
  }
  const Vec2 ahead = node.next.empty() ? node.at : sketch.board[node.next.front()].at;
  return sketch.add({.kind = kind,
                     .at = core::mix(node.at, ahead, 0.5F),
                     .next = std::exchange(node.next, {sketch.board.size()})});
}

void apply_events(Sketch& sketch, Place place, const planner::Space& space) {
  if (!space.events) return;
  const auto has = [&](std::string_view id) {
    return std::ranges::any_of(*space.events, [&](const auto& event) { return event && event->id == id; });
  };
  const auto custom = std::ranges::find_if(*space.events, [](const auto& event) {
    return event && event->id != "BOO" && event->id != "BANK" && event->id != "ITEMSHOP";
  });
  Kind& kind = sketch.board.places[place].kind;
  const bool fixed = kind == Kind::start || kind == Kind::gate;
  if (has("BANK") && !fixed) kind = Kind::bank;
  if (has("BANK") && fixed) sketch.lose("a bank on the start or a gate was left out", place);
  if (custom != space.events->end()) {
    const bool replaced = !fixed && !has("BANK");
    if (replaced) kind = Kind::happening;
    sketch.lose(fmt::format("the custom event '{}' {}", tidied((*custom)->id),
                            replaced ? "became a stock happening" : "was left out"),
                place);
  }
  if (has("BOO")) place = add_visitor(sketch, place, Kind::ghost);
  if (has("ITEMSHOP")) add_visitor(sketch, place, Kind::shop);
}

void apply_type(Sketch& sketch, Place place, const planner::Space& space) {
  const int type = space.type.value_or(0);
  const bool known = type >= 0 && type < std::ssize(planner::meanings);
  planner::Meaning meaning =
      known ? planner::meanings[type] : planner::Meaning{Kind::blue, "an unknown type became blue"};
  if (space.subtype == planner::gate_subtype) meaning = {Kind::gate};
  if (place == sketch.board.start) meaning = {Kind::start};
  if (!meaning.loss.empty()) sketch.lose(meaning.loss, place);
  Node& node = sketch.board.places[place];
  node.kind = meaning.kind;
  node.star_site = space.star == true || type == planner::star_type;
}

}  // namespace

Sketch read_planner_board(std::string_view json) {
  const core::Value root = content::parse_json(content::normalise_text(json));
  const planner::File file = decode_file(root);
  Sketch sketch;
  const Links links = links_in(file, sketch);
  sketch.board.name = tidied(file.name.value_or(""));
  sketch.board.start = start_in(file, links);
  const std::vector<bool> in_play = reached(links, {sketch.board.start});
  if (std::ranges::count(in_play, true) > most_linked) {
    throw core::Error(fmt::format("has more than {} linked spaces", most_linked));
  }
  // Until the unreachable ones are dropped, a place has its space's index.
  for (int number = 0; number < std::ssize(file.spaces); ++number) {
    const std::optional<planner::Space>& space = file.spaces[number];
    const Vec2 at = space ? Vec2{space->x.value_or(0), space->y.value_or(0)} : Vec2{};
    sketch.add({.at = at, .next = links[number]}, number);
  }
  for (int number = 0; number < std::ssize(file.spaces); ++number) {
    const std::optional<planner::Space>& space = file.spaces[number];
    if (space && in_play[number]) {
      apply_type(sketch, number, *space);
      apply_events(sketch, number, *space);
    } else if (space && (space->type != 0 || !links[number].empty())) {
      sketch.lose("left out, since no path from the start leads there", number);
    }
  }
  sketch.lose("pictures, music and scenery are not carried over; the game builds a town round the paths");
  sketch.keep_reachable();
  return sketch;
}

}  // namespace party
