#include "games/quest/view/hud/bearings.hpp"

#include "games/quest/rules/travel.hpp"

namespace quest::hud {
namespace {

// The first step of the way that crosses the fewest maps. Dungeons are no short cuts.
std::optional<Lead> way_to(const Content& content, const Flags& flags, const Hero& hero, Ref<Map> goal) {
  std::vector<Way> found = ways_out(content, hero.map, &flags);
  std::ranges::sort(found, {}, [&](const Way& way) { return core::distance(way.at, hero.body.at); });
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Way way = found[next];
    if (way.to == goal) return Lead{way.at, way.door};
    if (way.to == hero.map || content.map[way.to].is_indoors()) continue;
    for (const Way& onward : ways_out(content, way.to, &flags)) {
      if (std::ranges::count(found, onward.to, &Way::to) == 0) found.push_back({onward.to, way.at, way.door});
    }
  }
  return {};
}

bool has_news(const Person& person, const Flags& flags) {
  const auto topic =
      std::ranges::find_if(person.topics, [&](const Topic& one) { return flags.meet(one.when); });
  return topic != person.topics.end() && topic->gives != Effects{};
}

// The first of the goal's steps that is still to be taken, as far as the flags can tell.
std::optional<Lead> thing_for(const Stage& stage, const Flags& flags, const Goal& goal) {
  std::optional<Lead> last;
  for (const Step& step : goal.steps) {
    for (int thing = 0; thing < stage.things() && !step.on.empty(); ++thing) {
      const Thing& each = stage.layout.things[thing].thing;
      const bool is_person = each.person && stage.content.person.id(*each.person) == step.on;
      if ((!is_person && each.name != step.on) || !stage.site.fixtures[thing].here) continue;
      last = Lead{stage.site.fixtures[thing].at, thing};
      const bool is_on_the_way = step.act == Act::go && &step != &goal.steps.back();
      if (step.act == Act::push && last->at != stage.layout.things[thing].at) continue;
      if (is_person ? has_news(stage.content.person[*each.person], flags)
                    : !flags.has(each.name) && !is_on_the_way)
        return last;
    }
  }
  return last;
}

// Clockwise from north.
float bearing_of(Vec2 way) {
  return std::atan2(way.x, -way.y);
}

}  // namespace

std::optional<Lead> lead_to(const Content& content, const State& state, Who who, const Goal& goal) {
  const Hero& hero = state.hero(who);
  if (state.parted()) return {};
  if (hero.map != goal.map) return way_to(content, state.flags, hero, goal.map);
  if (content.map[hero.map].is_indoors()) return {};
  return thing_for({content, state.site(who)}, state.flags, goal);
}

void draw_compass(const Pane& pane, Rect rect, const gfx::Viewpoint& viewpoint, std::optional<Lead> lead) {
  constexpr float half_span = core::radians(95);
  constexpr std::array points{"compass.north", "compass.east", "compass.south", "compass.west"};
  ui::Ui& ui = pane.ui;
  const Rect strip = rect.cut_top(30);
  ui.canvas.fill(strip, pane.theme().panel.faded(0.85F), 15);
  ui.canvas.outline(strip, pane.theme().border, 15, 2);
  const float heading = bearing_of(flat(viewpoint.forward));
  const auto share_of = [&](float bearing) { return core::wrap_angle(bearing - heading) / half_span; };
  const auto x_at = [&](float share) { return strip.centre().x + share * (strip.w / 2 - 24); };

  for (int notch = 0; notch < 24; ++notch) {
    const float share = share_of(core::to_float(notch) * core::tau / 24);
    if (std::abs(share) > 1) continue;
    const gfx::Faded faded(ui.canvas, 1 - core::smoothstep(0.8F, 1, std::abs(share)));
    const Vec2 centre{x_at(share), strip.centre().y};
    if (notch % 6 == 0) {
      ui::label(ui, Rect::around(centre, 28, 20), pane.tr(points[notch / 6]),
                {.color = notch == 0 ? pane.theme().refusal : pane.theme().text, .align = ui::Align::centre});
    } else {
      ui.canvas.fill(Rect::around(centre, 2, notch % 3 == 0 ? 12 : 6), pane.theme().quiet.faded(0.6F));
    }
  }

  // What is behind waits at the nearer end, with an arrow.
  const auto pin = [&](Vec2 place, Color color, float end) {
    const float share = share_of(bearing_of(place - pane.hero().body.at));
    const Vec2 centre{x_at(std::clamp(share, -end, end)), strip.bottom()};
    const Vec2 outward{share < 0 ? -1 : 1, 0};
    if (std::abs(share) > end) ui::arrow(ui, centre + outward * 19.0F, outward, 11, color);
    return centre;
  };
  const bool is_at_heel = core::within(pane.partner().body.at, pane.hero().body.at, 4);
  if (!pane.state.parted() && pane.partner().task.doing != Doing::away && !is_at_heel) {
    const Vec2 centre = pin(pane.partner().body.at, pane.look.color_of(pane.other()), 0.8F);
    draw_face(pane, Rect::around(centre, 26, 26), pane.other());
  }
  if (lead) draw_diamond(pane, pin(lead->at, pane.theme().gold, 1), 10, pane.theme().gold);
}

}  // namespace quest::hud
