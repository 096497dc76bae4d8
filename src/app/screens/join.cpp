#include "app/parting_text.hpp"
#include "app/screens/decor.hpp"
#include "app/screens/online.hpp"
#include "app/screens/text_entry.hpp"
#include "core/text.hpp"

namespace app {
namespace {

// Returns whether `text` is a link with both IDs.
bool take_invitation(App& app, const std::string& text) {
  net::Invitation invitation = net::read_link(text);
  if (invitation.game.empty() || invitation.character.empty()) return false;
  app.visit = {std::move(invitation)};
  return true;
}

TextRequest hub_request(App& app, std::function<void()> stored) {
  constexpr int longest_address = 200;
  return {.page = "hub_entry",
          .title = app.ui.tr("join.hub_title"),
          .letters = Letters::address,
          .longest = longest_address,
          .text = app.data.settings.online.hub,
          .done = [&app, stored = std::move(stored)](const std::string& text) {
            app.data.settings.online.hub = core::trimmed(text);
            app.data.store_settings();
            if (stored) stored();
          }};
}

class Join final : public Screen {
 public:
  explicit Join(App& app) : app_(app), ui_(app.ui), invitation_(app.visit.invitation) {
    app_.visit.link_waiting = false;
    app_.visit.refusal.reset();
  }

  void update(float /*seconds*/) override {
    ui::dim(ui_);
    ui_.page("join");
    ui_.want_text();
    hear_typing(std::string(core::trimmed(ui_.devices.typed())));
    if (std::exchange(changed_, false)) review();

    ui::Rect room =
        emblem_window(ui_, emblem_of(ui_, "icon_banner"), ui_.tr("join.title"), 840, ui_.phone() ? 396 : 420);
    ui::Rect buttons = room.cut_bottom(ui::row_height + ui::gap, ui::gap).cut_top(ui::row_height);
    ui::label(ui_, room.cut_top(24, 12), ui_.tr("join.about"), {.color = ui_.theme().quiet});
    const float half = (room.w - 16) / 2;
    ui::Rect ids = room.cut_top(68, 12);
    ui::Rect rest = room.cut_top(68, 12);
    offer_field(game_place, ids.cut_left(half, 16), "friends.game_id", invitation_.game, "join.from_host");
    offer_field(character_place, ids, "friends.character_id", invitation_.character, "join.from_host");
    offer_field(name_place, rest.cut_left(half, 16), "join.name", app_.data.profile().name, "join.no_name");
    offer_field(hub_place, rest, invitation_.hub.empty() ? "join.hub" : "join.links_hub", hub_for_visit(app_),
                "join.no_hub");
    draw_message(room);
    if (ui::button(ui_, buttons.cut_left(half, 16), ui_.tr("join.join")) || ui_.keys.take(ui::MenuKey::pause))
      join();
    if (ui::button(ui_, buttons, ui_.tr("ui.back")) || ui_.back()) app_.pop();
  }

 private:
  static constexpr int game_place = 0;
  static constexpr int character_place = 1;
  static constexpr int name_place = 2;
  static constexpr int hub_place = 3;
  static constexpr int join_place = 4;

  struct Mistake {
    int place;
    std::string text;
    bool only_missing = false;
  };

  // Writes an ID that is sound as the host sees it.
  std::optional<Mistake> check_id(int place, std::string& id, const auto& read, std::string_view missing) {
    if (id.empty()) return Mistake{place, ui_.tr(missing), true};
    try {
      id = net::to_text(read(id));
      return std::nullopt;
    } catch (const net::Parted& parted) {
      return Mistake{place, parting_text(app_.collection, parted.parting)};
    }
  }

  // Finds the first mistake, and brings the focus to whatever is next.
  void review() {
    const auto game = check_id(game_place, invitation_.game, net::read_game_id, "join.no_game_id");
    const auto character =
        check_id(character_place, invitation_.character, net::read_character_id, "join.no_character_id");
    // One that is wrong is named even while the other is missing.
    const bool second_first = character && (!game || (game->only_missing && !character->only_missing));
    mistake_ = second_first ? character : game;
    const std::string& hub = hub_for_visit(app_);
    if (!mistake_ && !hub.empty() && !is_hub_address(hub)) mistake_ = {hub_place, ui_.tr("join.bad_hub")};
    insisted_ = false;
    ui_.set_focus(mistake_ ? mistake_->place : join_place);
  }

  bool shows_mistake() const { return mistake_ && (insisted_ || !mistake_->only_missing); }

  void hear_typing(const std::string& typed) {
    if (typed.empty() || take_link(typed)) return;
    if (ui_.focus() == game_place || ui_.focus() == character_place) edit(ui_.focus(), typed);
  }

  bool take_link(const std::string& text) {
    const bool taken = take_invitation(app_, text);
    changed_ = changed_ || taken;
    return taken;
  }

  void note_change() {
    changed_ = true;
    app_.visit.refusal.reset();
  }

  void edit(int place, const std::string& text) {
    if (place == name_place) return app_.push(name_entry_screen(app_, [this] { changed_ = true; }));
    TextRequest request = place != hub_place ? id_request(place, text) : hub_request(app_, [this] {
      invitation_.hub.clear();
      note_change();
    });
    request.intercept = [this](const std::string& typed) { return take_link(typed); };
    app_.push(text_entry_screen(app_, std::move(request)));
  }

  TextRequest id_request(int place, const std::string& text) {
    constexpr int longest_id = 48;
    const bool game = place == game_place;
    return {.page = "id_entry",
            .title = ui_.tr(game ? "friends.game_id" : "friends.character_id"),
            .letters = Letters::id,
            .longest = longest_id,
            .text = text,
            .done = [this, game](const std::string& typed) {
              std::string& id = game ? invitation_.game : invitation_.character;
              // A link's hub is for that link's game.
              if (game && typed != id) invitation_.hub.clear();
              id = core::trimmed(typed);
              note_change();
            }};
  }

  void offer_field(int place, const ui::Rect& rect, std::string_view key, const std::string& value,
                   std::string_view if_empty) {
    const ui::Theme& theme = ui_.theme();
    const bool wrong = shows_mistake() && mistake_->place == place;
    if (ui::slab(ui_, rect, ui_.tr(key)).pressed) edit(place, value);
    ui::Rect room = rect.inset(16, 6);
    ui::label(ui_, room.cut_top(22, 2), ui_.tr(key),
              {.size = 16, .color = wrong ? theme.refusal : theme.gold});
    if (value.empty()) {
      ui::label(ui_, room, ui_.tr(if_empty), {.color = theme.quiet});
    } else {
      ui::label(ui_, room, fitting_end(ui_, value, room.w),
                {.size = 22, .color = wrong ? theme.refusal : theme.text});
    }
  }

  void draw_message(const ui::Rect& room) {
    const std::optional<net::Parting>& refusal = app_.visit.refusal;
    const std::string trouble = shows_mistake() ? mistake_->text
                                : refusal       ? parting_text(app_.collection, *refusal)
                                                : "";
    if (!trouble.empty()) {
      ui::label(ui_, room, trouble, {.color = ui_.theme().refusal});
    } else {
      ui::label(ui_, room, ui_.tr(mistake_ ? "join.hint" : "join.ready"),
                {.color = mistake_ ? ui_.theme().quiet : ui_.theme().good});
    }
  }

  void join() {
    if (mistake_) {
      insisted_ = true;
      return ui_.set_focus(mistake_->place);
    }
    const auto connect = [&app = app_] { app.push(connecting_screen(app)); };
    app_.data.profile().name.empty() ? app_.push(name_entry_screen(app_, connect)) : connect();
  }

  App& app_;
  ui::Ui& ui_;
  net::Invitation& invitation_;
  std::optional<Mistake> mistake_;
  bool changed_ = true;
  bool insisted_ = false;  // on joining, in spite of the mistake
};

}  // namespace

std::unique_ptr<Screen> join_screen(App& app) {
  return std::make_unique<Join>(app);
}

std::unique_ptr<Screen> hub_entry_screen(App& app, std::function<void()> stored) {
  return text_entry_screen(app, hub_request(app, std::move(stored)));
}

const std::string& hub_for_visit(const App& app) {
  return app.visit.invitation.hub.empty() ? app.data.settings.online.hub : app.visit.invitation.hub;
}

bool is_hub_address(std::string_view text) {
  const std::string address = core::lower_case(text);
  return (address.starts_with("http://") || address.starts_with("https://")) && !address.ends_with("//") &&
         address.find(' ') == std::string::npos;
}

}  // namespace app
