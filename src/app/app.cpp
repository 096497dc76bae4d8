#include "app/app.hpp"

#include "app/screens/screens.hpp"
#include "core/text.hpp"

namespace app {
namespace {

store::Notices unknown_actions(const Cabinet& game, const ui::Rebindings& rebindings) {
  const ui::Bindings bindings(game.front().actions, {});
  const std::vector<std::string_view> known = bindings.names();
  store::Notices notices;
  for (const auto& [action, controls] : rebindings) {
    if (std::ranges::count(known, action) > 0) continue;
    const std::string hint = core::suggestion(action, known);
    notices.push_back({"bindings.unknown", {{"game", game.id()}, {"action", action}, {"hint", hint}}});
  }
  return notices;
}

store::Notices unknown_bindings(const Collection& collection, const Settings& settings) {
  std::vector<std::string> ids;
  for (const auto& game : collection.games) ids.emplace_back(game->id());
  store::Notices notices;
  for (const auto& [id, rebindings] : settings.bindings) {
    if (const Cabinet* game = collection.game(id)) {
      std::ranges::move(unknown_actions(*game, rebindings), std::back_inserter(notices));
    } else {
      const std::string hint = core::suggestion(id, {ids.begin(), ids.end()});
      notices.push_back({"bindings.unknown_game", {{"game", id}, {"hint", hint}}});
    }
  }
  return notices;
}

// Nothing would be large enough to touch.
bool is_held_upright(const platform::Platform& platform) {
  constexpr float narrowest_points = 520;
  const core::Vec2 pixels = platform.pixels();
  return pixels.x < pixels.y && pixels.x < narrowest_points * platform.traits().touch_density;
}

void ask_to_turn(ui::Ui& ui) {
  const ui::Rect screen = ui.screen();
  const core::Vec2 middle = screen.centre();
  ui.canvas.fill(screen, ui.theme().well);
  ui.canvas.outline(ui::Rect::around(middle - core::Vec2(0, 160), 420, 210), ui.theme().gold, 32, 10);
  ui::label(ui, ui::Rect::around(middle + core::Vec2(0, 90), screen.w - 120, 200), ui.tr("ui.turn_sideways"),
            {.size = 56, .align = ui::Align::centre});
}

}  // namespace

App::App(const Collection& games, platform::Platform& host, audio::Player& player, net::Network& outside,
         store::DataFolder folder)
    : collection(games),
      platform(host),
      audio(player),
      network(outside),
      data(std::move(folder)),
      reloader(games),
      canvas(games.font),
      ui(canvas, devices, host, player) {
  for (const auto& game : collection.games)
    seatings_.try_emplace(game->id(), ui, game->front().actions, data.settings.bindings[game->id()]);
  if (platform.traits().touch_density > 0) devices.expect_touch();
  ui.begin_frame(collection.common, 0);
  stack_.push_back(title_screen(*this));
  tell(collection.notices);
  tell(unknown_bindings(collection, data.settings));
}

store::Notices App::shut_down() {
  store::Notices notices;
  for (const auto& screen : stack_) std::ranges::move(screen->close(), std::back_inserter(notices));
  data.settle();
  std::ranges::move(data.take_notices(), std::back_inserter(notices));
  return notices;
}

void App::frame(float seconds) {
  change_stack();
  read_events();
  change_stack();
  lay_out(seconds);
  // A screen that has just opened is laid out at once, with no input, so that no frame shows a stale one.
  while (change_stack()) {
    devices.begin_frame();
    interruption_.reset();
    lay_out(0);
  }
  platform.set_typing(ui.wants_text());
  platform.show_text_field(ui.text_field());
  platform.capture_mouse(mouse_wanted);
  apply_settings();
  audio.update(seconds);
}

void App::read_events() {
  devices.begin_frame();
  interruption_.reset();
  for (const platform::Event& event : platform.poll()) {
    if (const auto* pad = std::get_if<platform::PadChanged>(&event)) plug(*pad);
    if (std::holds_alternative<platform::FocusLost>(event)) interruption_ = {"pause.focus_lost"};
    if (const auto* close = std::get_if<platform::CloseRequested>(&event)) {
      if (close->window == 0) quit();
      if (close->window == 1 && ui.apart() && !second_window_shut) backdrop().lose_window();
    }
    if (const auto* file = std::get_if<platform::FileOffered>(&event)) take_file(file->path);
    if (const auto* link = std::get_if<platform::LinkFollowed>(&event)) follow_link(link->fragment);
    if (const auto* refusal = std::get_if<platform::StorageRefused>(&event)) {
      if (!std::exchange(storage_refused_, true)) tell({{"store.refused", {{"cause", refusal->cause}}}});
    }
    devices.apply(event);
  }
  if (is_held_upright(platform)) {
    interruption_ = {"pause.turned"};
    devices.apply(platform::FocusLost{});
  }
}

void App::take_file(const platform::Path& path) {
  if (!stack_.back()->take_file(path)) tell({{"transfer.not_now", {}}});
}

void App::follow_link(const std::string& fragment) {
  net::Invitation invitation = net::read_link(fragment);
  if (invitation.game.empty() && invitation.character.empty()) return;
  visit = {.invitation = std::move(invitation), .link_waiting = true};
  const Session* match = session();
  const bool cut_off = match != nullptr && match->guest() != nullptr && match->guest()->parting();
  if (match == nullptr || match->ended() || cut_off) return go_home();
  tell({{"join.link_waits", {}}});
}

void App::plug(const platform::PadChanged& change) {
  const Cabinet* game = backdrop().game();
  const bool several = game != nullptr && seating_of(*game).people() > 1;
  if (!several && !change.connected && change.pad == devices.pad()) interruption_ = {"pause.pad_lost"};
  if (game == nullptr) return;
  if (const auto seat = seating_of(*game).plug(change)) interruption_ = {"pause.seat_lost", seat};
}

void App::apply_settings() {
  const auto& [sound, picture, input, online, bindings] = data.settings;
  audio.set_volumes({sound.master, sound.music, sound.effects});
  comfort = {picture.shake, picture.flashes, input.camera_speed, input.invert_camera_x,
             input.invert_camera_y};
  if (std::exchange(fullscreen_, picture.fullscreen) != picture.fullscreen)
    platform.set_fullscreen(fullscreen_);
}

ui::PaneLayout App::arrange_panes() {
  const PictureSettings& picture = data.settings.picture;
  const int panes = show() != nullptr ? show()->panes() : 1;
  const std::optional<core::Vec2> second = platform.second_window(
      panes > 1 && backdrop().takes_two_windows() && !picture.split_screen && !second_window_shut);
  return ui::lay_out_panes(panes, platform.pixels(), second, picture.interface_scale,
                           platform.traits().touch_density);
}

void App::lay_out(float seconds) {
  Screen& top = *stack_.back();
  // A match goes on using its own sounds and models under another game's controls screen.
  const Cabinet* game = backdrop().game() != nullptr ? backdrop().game() : top.game();
  const ui::Assets& assets = game != nullptr ? game->assets() : collection.common;
  audio.use(assets.sounds);

  const ui::PaneLayout layout = arrange_panes();
  canvas.begin(layout.shared.pixels.size(), layout.shared.scale);
  ui.begin_frame(assets, seconds, layout);
  if (ui.panes() > 1 && !ui.apart()) canvas.fill(ui.screen().centred(4, ui.screen().h), ui.theme().well);
  mouse_wanted = false;
  if (&backdrop() != &top) backdrop().update_covered(seconds);
  top.update(seconds);
  ui.end_frame();
  tell(data.take_notices());
  tell(courier.update());
  toasts_.update(ui, seconds);
  if (is_held_upright(platform)) ask_to_turn(ui);
}

const gfx::Scene& App::compose(gfx::Preset automatic, int pane) {
  const gfx::Preset chosen = data.settings.picture.preset;
  gfx::Scene& scene = scenes_.at(pane);
  scene.preset = chosen == gfx::Preset::automatic ? automatic : chosen;
  std::optional<ui::InPane> inside;
  if (ui.panes() > 1) inside.emplace(ui, pane);
  backdrop().draw(scene);
  return scene;
}

gfx::Frame App::compose_window(gfx::Preset automatic, int window) {
  const ui::PaneLayout& layout = ui.layout();
  gfx::Frame shown{canvas, layout.window(window), {}, ui.panes()};
  for (int pane = 0; pane < ui.panes(); ++pane) {
    if (layout.window_of(pane) == window)
      shown.panes.push_back({pane, &compose(automatic, pane), layout[pane].pixels});
  }
  return shown;
}

Screen& App::backdrop() const {
  return **std::find_if(stack_.rbegin(), stack_.rend(),
                        [](const auto& screen) { return screen->has_world(); });
}

const Show* App::show() const {
  return backdrop().show();
}

App::Change& App::change() {
  return change_ ? *change_ : change_.emplace(Change{stack_.size(), {}});
}

void App::push(std::unique_ptr<Screen> screen) {
  change().opened.push_back(std::move(screen));
}

void App::pop() {
  change().kept = std::max<std::size_t>(change().kept - 1, 1);
}

void App::go_home() {
  change().kept = 1;
}

bool App::change_stack() {
  if (!change_) return false;
  Change next = std::move(*change_);
  change_.reset();
  for (; stack_.size() > next.kept; stack_.pop_back()) {
    Session* left = stack_.back()->session();
    if (left != nullptr && orders.on_leaving) orders.on_leaving(*left);
  }
  if (!next.opened.empty()) ui.forget_focus();
  std::ranges::move(next.opened, std::back_inserter(stack_));
  return true;
}

void App::tell(const store::Notices& notices) {
  for (const store::Notice& notice : notices)
    toast(text_of(notice, ui), collection.common.models["icon_scroll"], "notice");
}

void App::toast(std::string text, const gfx::Model& icon, std::string_view sound) {
  toasts_.add(std::move(text), icon);
  audio.play(sound);
}

ui::Stage App::stage_for(const Cabinet& game) {
  // A view may play a sound as it is made, which is before its screen is first laid out.
  audio.use(game.assets().sounds);
  return {game.id(), ui, audio, seating_of(game), comfort, data.lessons(), requests};
}

store::Place App::place(const Cabinet& game, std::optional<int> slot) const {
  const ui::Poster& poster = game.front().poster;
  return {data.folder(), slot, collection.modded, poster.leaderboard, poster.campaign};
}

std::string App::player_name() const {
  return data.profile().name.empty() ? collection.common.texts("name.default") : data.profile().name;
}

std::string text_of(const store::Notice& notice, const ui::Ui& ui) {
  ui::Fillers fillers;
  for (const auto& [name, text] : notice.arguments) fillers.emplace_back(name, text);
  return ui.tr(notice.key, fillers);
}

}  // namespace app
