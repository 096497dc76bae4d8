#pragma once

#include "app/app.hpp"

namespace app {

// The online side of the play screen. For a match that nobody else is in, it does nothing.
class Company {
 public:
  // All three must outlive this.
  Company(App& app, ui::Seating& seating, Session& session)
      : app_(app), players_(seating.company), session_(session) {}
  Company(const Company&) = delete;
  Company& operator=(const Company&) = delete;
  ~Company() { players_.clear(); }

  // Before and after each frame's ticks, even if it has none. The first returns the speed for the clock.
  float hear();
  void tell(bool paused);

  bool online() const { return host() != nullptr || session_.guest() != nullptr; }
  // Whether the last tick has been played.
  bool finished() const;
  // Whether the world stands still for a reason that is not this player's pause.
  bool held() const;
  // In place of the HUD while it is held, and otherwise over it.
  void draw();

 private:
  net::Host* host() const;
  void hear_guests(net::Host& host);
  void hear_host(const net::Guest& guest);
  void list(const std::vector<net::Player>& players);
  void announce(std::string_view key, const std::string& name);
  int guests_present() const;
  void draw_hold(const std::string& title, const std::string& text);
  void draw_warning(const std::string& text);

  App& app_;
  std::vector<ui::Companion>& players_;
  Session& session_;
  bool heard_of_players_ = false;
  bool parted_ = false;
};

// A guest learns it a moment after coming in.
std::string hosts_name(const ui::Ui& ui, const std::vector<ui::Companion>& players);

}  // namespace app
