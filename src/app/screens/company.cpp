#include "app/screens/company.hpp"

#include "app/screens/online.hpp"

namespace app {
namespace {

std::string shown_name(const ui::Ui& ui, std::string_view sent) {
  const std::string name = store::tidy_name(sent);
  return name.empty() ? ui.tr("name.default") : name;
}

// Null for what is not worth telling.
const char* news_of(const std::optional<net::Parting>& parting) {
  if (!parting) return "online.came";
  switch (parting->reason) {
    case net::Reason::finished: return nullptr;
    case net::Reason::left: return "online.left";
    case net::Reason::removed: return "online.removed";
    case net::Reason::high_ping: return "online.too_slow";
    case net::Reason::silent: return "online.lost";
    case net::Reason::other_mods:
    case net::Reason::other_rules: return "online.differs";
    default: return "online.dropped";
  }
}

}  // namespace

std::string hosts_name(const ui::Ui& ui, const std::vector<ui::Companion>& players) {
  return players.empty() ? ui.tr("online.the_host") : players.front().name;
}

net::Host* Company::host() const {
  return session_.hospitality() != nullptr ? session_.hospitality()->host() : nullptr;
}

bool Company::finished() const {
  const std::optional<core::Tick>& last = app_.orders.last_tick;
  return session_.ended() || (last && session_.tick() >= *last);
}

bool Company::held() const {
  if (finished()) return false;
  if (const net::Guest* guest = session_.guest()) return guest->host_paused() || guest->parting();
  return host() != nullptr && app_.orders.guests_awaited > 0;
}

float Company::hear() {
  const float speed = session_.hear_others();
  if (host() != nullptr) hear_guests(*host());
  if (session_.guest() != nullptr) hear_host(*session_.guest());
  if (!online()) players_.clear();
  return held() ? 0 : speed;
}

void Company::tell(bool paused) {
  session_.tell_others(!finished() && (paused || held()));
  if (host() == nullptr || !finished() || !host()->delivered()) return;
  for (core::Seat seat = 0; seat < session_.seats(); ++seat) host()->dismiss(seat, {net::Reason::finished});
}

void Company::hear_guests(net::Host& host) {
  const std::vector<net::Host::News> news = host.take_news();
  if (finished()) return;
  for (const auto& [seat, sent, parting] : news) {
    const std::string name = shown_name(app_.ui, sent);
    if (!parting) session_.hospitality()->set_guest_name(seat, name);
    if (const char* key = news_of(parting)) announce(key, name);
  }
  list(host.players());
  if (guests_present() >= app_.orders.guests_awaited) app_.orders.guests_awaited = 0;
}

void Company::hear_host(const net::Guest& guest) {
  if (finished()) return;
  if (guest.parting() && !std::exchange(parted_, true)) app_.push(parted_screen(app_, *guest.parting()));
  if (guest.players().empty()) return;
  const std::vector<ui::Companion> before = players_;
  list(guest.players());
  // Those who were there first have not just come.
  if (!std::exchange(heard_of_players_, true)) return;
  for (core::Seat seat = 0; seat < std::ssize(before); ++seat) {
    const ui::Companion& now = players_[seat];
    if (now.present != before[seat].present) announce(now.present ? "online.came" : "online.left", now.name);
  }
}

// Whoever is away keeps their name.
void Company::list(const std::vector<net::Player>& players) {
  const std::vector<std::string>& saved = session_.run().names;
  players_.resize(session_.seats());
  for (std::size_t seat = 0; seat < std::min(players_.size(), players.size()); ++seat) {
    const net::Player& player = players[seat];
    std::string name = seat < saved.size() ? saved[seat] : players_[seat].name;
    if (player.present) name = shown_name(app_.ui, player.name);
    players_[seat] = {std::move(name), player.present, player.ping, player.warned};
  }
}

void Company::announce(std::string_view key, const std::string& name) {
  app_.toast(app_.ui.tr(key, {{"name", name}}), app_.collection.common.models["icon_banner"], "notice");
}

int Company::guests_present() const {
  return static_cast<int>(std::ranges::count(players_, true, &ui::Companion::present)) - 1;
}

void Company::draw() {
  // A hidden tab speaks about once a second.
  constexpr net::Seconds long_silence = 1.5;
  constexpr net::Seconds long_silence_in_a_pause = 3;
  const ui::Ui& ui = app_.ui;
  const net::Guest* guest = session_.guest();
  if (guest == nullptr && held()) {
    draw_hold(ui.tr("online.waiting"), ui.tr("online.waiting_for", {{"count", guests_present()},
                                                                    {"total", app_.orders.guests_awaited}}));
  }
  if (guest == nullptr || guest->parting() || finished()) return;
  const ui::Fillers host_named{{"name", hosts_name(ui, players_)}};
  if (held()) draw_hold(ui.tr("pause.title"), ui.tr("online.host_paused", host_named));
  const core::Seat own = session_.people().front();
  if (guest->silence() > (held() ? long_silence_in_a_pause : long_silence)) {
    draw_warning(ui.tr("online.host_silent", host_named));
  } else if (own < std::ssize(players_) && players_[own].lagging) {
    draw_warning(ui.tr("online.high_ping", {{"ping", players_[own].ping.value_or(0)}}));
  }
}

void Company::draw_hold(const std::string& title, const std::string& text) {
  ui::Ui& ui = app_.ui;
  ui::dim(ui);
  ui.page("held");
  ui::label(ui, ui::window(ui, title, 480, ui.phone() ? 112 : 132), text,
            {.color = ui.theme().gold, .top = true});
}

// Between the HUD's top row and the hero.
void Company::draw_warning(const std::string& text) {
  constexpr float widest = 420;
  ui::Ui& ui = app_.ui;
  const ui::Rect screen = ui.screen();
  const float width = std::min(ui::text_width(ui, text, 16), widest);
  const ui::Rect frame = ui::Rect::around({screen.centre().x, screen.h * 0.29F}, width + 72,
                                          ui::text_height(ui, text, 16, width) + 24);
  ui::panel(ui, frame);
  ui.canvas.outline(frame, ui.theme().refusal, 12, 2);
  ui::Rect room = frame.inset(16, 0);
  ui::icon(ui, room.cut_left(28, 12).centred(28, 28), "icon_clock");
  ui::label(ui, room, text, {.size = 16});
}

}  // namespace app
