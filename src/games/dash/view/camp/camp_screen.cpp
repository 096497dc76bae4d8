#include "games/dash/view/camp/camp_screen.hpp"

#include "games/dash/view/camp/pages.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/common/badges.hpp"
#include "games/dash/view/common/top_row.hpp"

namespace dash {
namespace {

DW_ENUM(CampTab, story, free_play, infinite_rush, collection)

constexpr float widest_camp = 1280;

CampTab tab_of(const Content& content, const Outing& outing) {
  if (outing.rush) return CampTab::infinite_rush;
  return !outing.stage || content.stage[*outing.stage].shelf == Shelf::story ? CampTab::story
                                                                             : CampTab::free_play;
}

class CampScreen final : public Screen {
 public:
  CampScreen(const Setting& setting, const ZoneLooks& zones, const CardLook& cards, const CampLook& look,
             const State& state)
      : site_(setting, zones, cards, look, state),
        last_(state.now<Camp>()->last),
        tab_(static_cast<int>(tab_of(setting.content, last_))) {}

  void witness(const State& /*state*/, const Event& event) override {
    if (event.kind == EventKind::grid_changed) site_.stage.audio.play("card_place");
    if (event.kind == EventKind::recruited) site_.stage.audio.play("recruit");
  }

  void advance(const Instant& instant, float seconds) override {
    site_.follow(instant.now);
    site_.tableau.advance(seconds);
    if (showing_ != nullptr) showing_->advance(seconds);
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    site_.follow(instant.now);
    grant_wishes();
    const ui::Ui& ui = site_.ui();
    Rect room = ui.phone() ? ui.screen().inset(ui::gap, 4)
                           : ui.screen().centred(widest_camp, ui.screen().h).inset(ui::margin, 12);
    Rect header = clear_of_pause(ui, room.cut_top(ui.phone() ? 48 : 52, ui::gap));
    draw_bank(header.cut_right(ui.phone() ? 136 : 160, ui::gap));
    if (live) {
      lay_out_header(header);
      if (!ui.phone()) site_.begin_foot(room.cut_bottom(40, ui::gap));
      showing_ = opened_.empty() ? &tab_page() : opened_.back().get();
    } else {
      if (!idle_) idle_ = idle_map_page(site_, last_);
      showing_ = idle_.get();
    }
    showing_->lay_out(room);
    if (live && ui.phone()) draw_notice_or_title(header, room);
    return std::exchange(site_.wishes.command, std::nullopt);
  }

  void draw(const Instant& instant, gfx::Scene& scene) override {
    site_.follow(instant.now);
    (showing_ != nullptr ? *showing_ : tab_page()).draw(scene);
  }

  std::string_view music(const State& /*state*/) const override { return "camp"; }

 private:
  Page& tab_page() {
    PagePtr& page = tabs_[tab_];
    if (page) return *page;
    switch (static_cast<CampTab>(tab_)) {
      case CampTab::story: page = map_page(site_, last_); break;
      case CampTab::free_play: page = events_page(site_, last_); break;
      case CampTab::infinite_rush: page = rush_page(site_, last_); break;
      case CampTab::collection: page = grids_page(site_); break;
    }
    return *page;
  }

  // A frame after they were made, so that a page is drawn to the end of the one in which it closes.
  void grant_wishes() {
    Campsite::Wishes wishes = std::exchange(site_.wishes, {});
    if (wishes.opened) site_.ui().forget_focus();
    if (wishes.closed && opened_.empty()) {
      tabs_[tab_] = std::move(wishes.opened);
    } else if (wishes.closed) {
      opened_.pop_back();
    }
    if (wishes.opened) opened_.push_back(std::move(wishes.opened));
  }

  void draw_bank(const Rect& rect) {
    ui::Ui& ui = site_.ui();
    ui::panel(ui, rect);
    Rect room = rect.inset(12, 0);
    const int bank = site_.progress().bank;
    const int shown =
        bank + core::round_to_int(ui.eased("bank", core::to_float(bank), 0.08F) - core::to_float(bank));
    ui::icon(ui, room.cut_left(32, 4), "ring");
    ui::label(ui, room, std::to_string(shown),
              {.size = 24, .color = ui.theme().gold, .align = ui::Align::right});
  }

  void draw_notice_or_title(const Rect& header, Rect room) {
    if (opened_.empty()) {
      site_.draw_notice(Rect(room).cut_bottom(44), room.cut_top(44));
    } else if (!site_.draw_notice(header, header)) {
      ui::panel(site_.ui(), header);
      ui::label(site_.ui(), header.inset(16, 6), opened_.back()->title(),
                {.size = 26, .color = site_.theme().gold});
    }
  }

  // On a phone, leaves in `rect` the place for an opened page's title.
  void lay_out_header(Rect& rect) {
    ui::Ui& ui = site_.ui();
    if (ui.phone() && !opened_.empty()) {
      Rect corner = rect.cut_left(96, ui::gap).inset(0, 2);
      if (!ui.by_touch()) ui::panel(ui, corner);
      if (ui::Footer(ui, corner).back()) opened_.pop_back();
      return;
    }
    ui::panel(ui, rect);
    Rect room = rect.inset(16, 6);
    if (opened_.empty()) {
      std::vector<std::string> names;
      names.reserve(tabs_.size());
      for (const CampTab tab : core::enum_values<CampTab>) names.push_back(site_.word("camp", tab));
      ui::tabs(ui, room, tab_, names);
      return;
    }
    Rect corner = room.cut_right(112, ui::gap).inset(0, 4);
    ui::label(ui, room, opened_.back()->title(), {.size = 28, .color = ui.theme().gold});
    if (ui::Footer(ui, corner).back()) opened_.pop_back();
  }

  Campsite site_;
  Outing last_;
  int tab_;
  std::array<PagePtr, core::enum_values<CampTab>.size()> tabs_;
  std::vector<PagePtr> opened_;  // over the tab's own
  PagePtr idle_;
  Page* showing_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> camp_screen(const Setting& setting, const ZoneLooks& zones, const CardLook& cards,
                                    const CampLook& look, const State& state) {
  return std::make_unique<CampScreen>(setting, zones, cards, look, state);
}

}  // namespace dash
