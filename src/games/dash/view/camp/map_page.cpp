#include "games/dash/view/camp/pages.hpp"
#include "games/dash/view/camp/story_map.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/common/screen.hpp"

namespace dash {
namespace {

bool can_recruit(const Campsite& site) {
  return std::ranges::any_of(site.content.unit.refs(), [&](Ref<Unit> unit) {
    return !recruit_refusal(site.content, site.progress(), unit);
  });
}

class MapPage final : public Page {
 public:
  MapPage(Campsite& campsite, const Outing& last) : Page(campsite), map_(campsite, last) {}

  void advance(float seconds) override { map_.advance(seconds); }
  void draw(gfx::Scene& scene) const override { map_.draw(scene); }

  void lay_out(Rect room) override {
    ui::Ui& ui = site.ui();
    ui.page("map");
    Rect banner = ui.phone() ? room.cut_bottom(80, 4) : room.cut_bottom(88, 4).centred(864, 88);
    const int before = map_.chosen();
    const int turned =
        int{turner(banner.cut_right(48, ui::gap), 1)} - int{turner(banner.cut_left(48, ui::gap), -1)};
    const std::optional<int> clicked = map_.lay_out_tags({0, room.y, ui.screen().w, room.h});
    const Ref<Stage> stage = map_.stages()[before];
    const ui::Response response =
        ui::slab(ui, banner, ui.tr(site.content.stage[stage].name), {.adjusts = true});
    if (ui.by_touch()) draw_open_button(banner.cut_right(104).inset(12));
    describe(banner.inset(16, ui.phone() ? 4 : 8), stage);
    if (response.pressed || clicked == before) {
      ui.sound("ui_accept");
      site.open(stage_page(site, stage));
    }
    map_.choose(clicked.value_or(before + response.step + turned + ui.wheel() + stages_dragged()));
    if (ui.keys.take(ui::MenuKey::up)) leap(1);
    if (ui.keys.take(ui::MenuKey::down)) leap(-1);

    if (can_recruit(site)) site.teach("camp_recruit");
    site.hint(ui::MenuKey::accept, "map.open");
    site.hint(ui::MenuKey::right, "map.step");
    site.hint(ui::MenuKey::up, "map.leap");
  }

 private:
  // All of the banner opens the stage, but a finger looks for a button.
  void draw_open_button(const Rect& rect) const {
    ui::Ui& ui = site.ui();
    ui.canvas.fill(rect, ui.theme().gold, 10);
    ui::label(ui, rect, ui.tr("map.open"),
              {.size = 20, .color = ui.theme().well, .align = ui::Align::centre});
  }

  int stages_dragged() {
    constexpr float stride = 96;
    dragged_ = site.ui().touch.sliding_from() ? dragged_ - site.ui().touch.drag().x : 0;
    const int stages = core::round_to_int(dragged_ / stride);
    dragged_ -= core::to_float(stages) * stride;
    return stages;
  }

  // An arrow for the pointer.
  bool turner(const Rect& rect, float way) const {
    ui::Ui& ui = site.ui();
    ui::panel(ui, rect);
    ui::arrow(ui, rect.centre(), {way, 0}, 20, ui.hovered(rect) ? ui.theme().gold : ui.theme().quiet);
    return ui.clicked(rect);
  }

  // To the nearest stage of another zone.
  void leap(int way) {
    const auto zone_at = [&](int index) { return site.content.stage[map_.stages()[index]].zone; };
    int index = map_.chosen();
    while (index + way >= 0 && index + way < std::ssize(map_.stages()) &&
           zone_at(index) == zone_at(map_.chosen()))
      index += way;
    map_.choose(index);
  }

  void describe(Rect room, Ref<Stage> ref) const {
    ui::Ui& ui = site.ui();
    const Stage& stage = site.content.stage[ref];
    Rect top = room.cut_top(32);
    draw_standing(site, top.cut_right(84, 12), ref);
    ui::label(ui, top.cut_right(288, ui::gap),
              ui.tr("stage.where", {{"zone", ui.tr(site.content.zone[stage.zone].name)},
                                    {"finish", ui.tr(finish_of(stage))}}),
              {.size = 16, .color = ui.theme().shield, .align = ui::Align::right});
    ui::label(ui, top, ui.tr(stage.name), {.size = 26});
    const bool locked = !!locked_by(site.content, site.progress(), ref);
    ui::label(ui, room,
              locked ? ui.tr(*outing_refusal(site.content, site.progress(), {ref})) : ui.tr(stage.about),
              {.size = 16, .color = locked ? ui.theme().refusal : ui.theme().quiet});
  }

  StoryMap map_;
  float dragged_ = 0;  // in units, since the last stage
};

class IdleMapPage final : public Page {
 public:
  IdleMapPage(Campsite& campsite, const Outing& last) : Page(campsite), map_(campsite, last) {}

  void advance(float seconds) override { map_.advance(seconds); }
  void draw(gfx::Scene& scene) const override { map_.draw(scene); }

  void lay_out(Rect room) override {
    room.cut_bottom(replay_room);
    Rect team = room.cut_top(small_card);
    map_.lay_out_tags(room);
    draw_main_grid(site, team);
  }

 private:
  StoryMap map_;
};

}  // namespace

PagePtr map_page(Campsite& site, const Outing& last) {
  return std::make_unique<MapPage>(site, last);
}

PagePtr idle_map_page(Campsite& site, const Outing& last) {
  return std::make_unique<IdleMapPage>(site, last);
}

}  // namespace dash
