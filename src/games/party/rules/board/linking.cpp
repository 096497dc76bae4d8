#include "games/party/rules/board/linking.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "games/party/rules/board/survey.hpp"

namespace party {
namespace {

using Ids = std::map<std::string_view, int>;

class Linker {
 public:
  explicit Linker(const BoardDraft& draft) : draft_(draft) {
    for (const GearPlan& gear : draft.gear) add_gear(gear);
    for (std::size_t path = 0; path < draft.path.size(); ++path) add_places(path);
    Place first = 0;
    for (std::size_t path = 0; path < draft.path.size(); ++path) first = link_path(path, first);
    for (int gear = 0; gear < std::ssize(draft.gear); ++gear) finish_gear(gear);
    finish_board();
    for (Place place = 0; place < board().size(); ++place) check_place(place);
  }

  void add_flaws() {
    for (const Flaw& flaw : survey(board())) fail_at(flaw.place, cause_of(flaw));
  }

  Linked linked;

 private:
  // Where a place was written, and what messages call it.
  struct Source {
    std::string pointer;
    std::string name;
  };

  Board& board() { return linked.board; }
  void fail(std::string pointer, std::string cause) {
    linked.mistakes.push_back({std::move(pointer), std::move(cause)});
  }
  void fail_at(Place place, std::string_view cause) {
    fail(sources_[place].pointer, fmt::format("{} {}", sources_[place].name, cause));
  }

  // -1 after reporting an unknown id.
  int look_up(const Ids& ids, std::string_view noun, const std::string& id, const std::string& pointer) {
    if (const auto found = ids.find(id); found != ids.end()) return found->second;
    std::vector<std::string_view> known;
    for (const auto& [each, index] : ids) {
      if (core::same_ignoring_case(core::trimmed(each), core::trimmed(id))) return index;
      known.push_back(each);
    }
    fail(pointer, fmt::format("there is no {} '{}'; {}", noun, id, core::suggestion(id, known)));
    return -1;
  }

  void add_gear(const GearPlan& gear) {
    const auto index = static_cast<int>(board().gears.size());
    if (!gears_.emplace(gear.id, index).second) {
      fail(fmt::format("/gear/{}/id", index), fmt::format("there is already a gear '{}'", gear.id));
    }
    board().gears.push_back({.centre = gear.centre, .radius = gear.radius});
  }

  void add_places(std::size_t index) {
    const PathPlan& path = draft_.path[index];
    const int gear =
        path.gear.empty() ? no_gear : look_up(gears_, "gear", path.gear, fmt::format("/path/{}/gear", index));
    for (std::size_t nth = 0; nth < path.places.size(); ++nth) {
      const PlacePlan& place = path.places[nth];
      const Vec2 at = place.at.value_or(Vec2{});
      sources_.push_back({fmt::format("/path/{}/places/{}", index, nth),
                          place.id.empty() ? fmt::format("the place at [{}, {}]", at.x, at.y)
                                           : fmt::format("the place '{}'", place.id)});
      if (!place.id.empty() && !places_.emplace(place.id, board().size()).second) {
        fail_at(board().size(), "has the id of an earlier one");
      }
      board().places.push_back({.kind = place.kind,
                                .at = at,
                                .keeper = place.keeper.value_or(at),
                                .gear = gear,
                                .star_site = place.star,
                                .one_way = path.one_way,
                                .alley = place.alley,
                                .night_turn = path.night_turn && nth == 0});
    }
  }

  // Returns the first place of the next path.
  Place link_path(std::size_t index, Place first) {
    const PathPlan& path = draft_.path[index];
    const std::string pointer = fmt::format("/path/{}", index);
    const auto end = [&](const std::string& id, const char* key) {
      return id.empty() ? nowhere : look_up(places_, "place", id, pointer + key);
    };
    const Place after = first + static_cast<Place>(path.places.size());
    const Place from = end(path.from, "/from");
    Place last = from;
    for (Place place = first; place < after; ++place) link(std::exchange(last, place), place);
    link(last, end(path.to, "/to"));
    if (path.places.empty() && (path.from.empty() || path.to.empty() || path.one_way || path.night_turn)) {
      fail(pointer, "a path without places is a plain link, which takes only 'from' and 'to'");
    }
    const bool from_gear = from == nowhere ? !path.from.empty() : board()[from].gear != no_gear;
    if (path.night_turn && (!from_gear || !path.gear.empty())) {
      fail(pointer + "/night_turn", "a night turn must lead off a gear, from the place named by 'from'");
    }
    return after;
  }

  void link(Place from, Place to) {
    if (from == nowhere || to == nowhere) return;
    std::vector<Place>& next = board().places[from].next;
    if (from == to) return fail_at(from, "leads to itself");
    if (std::ranges::count(next, to) > 0) return fail_at(from, "leads twice to " + sources_[to].name);
    next.push_back(to);
  }

  Place gear_exit(int gear, const std::string& id, std::string_view key) {
    const Place exit = look_up(places_, "place", id, fmt::format("/gear/{}/{}", gear, key));
    if (exit != nowhere && board()[exit].kind != Kind::plate)
      fail_at(exit, "is a gear's exit, so it must be a plate");
    return exit;
  }

  void finish_gear(int index) {
    Gear& gear = board().gears[index];
    gear.exits[0] = gear_exit(index, draft_.gear[index].day_exit, "day_exit");
    gear.exits[1] = gear_exit(index, draft_.gear[index].night_exit, "night_exit");
    float swept = 0;
    for (const Node& node : board().places) {
      for (const Place to : node.next) {
        if (node.gear != index || board()[to].gear != index) continue;
        swept += glm::dot(core::perpendicular(node.at - gear.centre), board()[to].at - node.at);
      }
    }
    gear.clockwise = swept >= 0;
  }

  void finish_board() {
    const std::vector<Node>& places = board().places;
    board().name = draft_.name;
    board().start = static_cast<Place>(std::ranges::find(places, Kind::start, &Node::kind) - places.begin());
    if (!board().has(board().start)) fail("", "no place has the kind 'start'");
    if (std::ranges::count(places, true, &Node::star_site) < 2) {
      fail("", "the star needs at least two places with 'star = true' to move between");
    }
    if (!draft_.drop_off.empty()) board().drop_off = look_up(places_, "place", draft_.drop_off, "/drop_off");
    if (draft_.tower) board().landmarks.push_back({Sight::tower, *draft_.tower});
    if (draft_.clock) board().landmarks.push_back({Sight::clock, *draft_.clock});
  }

  void check_place(Place place) {
    const Node& node = board()[place];
    const auto refuse = [&](bool wrong, std::string_view cause) {
      if (wrong) fail_at(place, cause);
    };
    const bool on_gear = node.gear != no_gear;
    refuse(node.kind == Kind::start && place != board().start, "is a second start");
    refuse(node.kind == Kind::wish && !draft_.tower, "is a wish, but the board has no 'tower'");
    refuse(node.kind == Kind::clock_stop && !draft_.clock, "is a clock stop, but the board has no 'clock'");
    refuse(node.kind == Kind::coach && draft_.drop_off.empty(),
           "is a coach, but the board has no 'drop_off'");
    refuse(node.kind == Kind::gear_turn && !on_gear, "turns a gear, but is not on one");
    refuse(node.kind == Kind::plate && on_gear, "is a plate, which belongs beside its gear and not on it");
    refuse(
        on_gear && !core::within(node.at, board().gears[node.gear].centre, board().gears[node.gear].radius),
        "lies beyond the rim of its gear");
    refuse(std::ssize(node.next) > most_branches, fmt::format("has more than {} ways on", most_branches));
  }

  std::string cause_of(const Flaw& flaw) const {
    const std::string_view when = !flaw.hour ? "" : flaw.hour == Hour::day ? " by day" : " at night";
    switch (flaw.snag) {
      case Snag::dead_end: return fmt::format("is a trap{}: it has no way on without a key", when);
      case Snag::endless_loop: return fmt::format("is a trap{}: it is on a loop without a space", when);
      case Snag::trap: return "is in a trap: no star site can be reached from it without a key";
      case Snag::star_out_of_reach:
        return "is a star site that cannot be reached from " + sources_[flaw.from].name;
      case Snag::entered_backwards:
        return fmt::format("is on a one-way path that can be entered backwards{} from {}", when,
                           sources_[flaw.from].name);
      case Snag::never_visited: break;
    }
    return "cannot be reached from the start";
  }

  const BoardDraft& draft_;
  Ids places_;
  Ids gears_;
  std::vector<Source> sources_;  // by place
};

}  // namespace

Linked link_up(const BoardDraft& draft) {
  return Linker(draft).linked;
}

std::vector<Mistake> mistakes_in(const BoardDraft& draft) {
  Linker linker(draft);
  if (linker.linked.mistakes.empty()) linker.add_flaws();
  return linker.linked.mistakes;
}

}  // namespace party
