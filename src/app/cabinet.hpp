// A game as the menus see it, with its types hidden. cabinet_for.hpp makes one from a package.
#pragma once

#include "content/foreign.hpp"
#include "match/replay.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "store/keeper.hpp"
#include "store/mods.hpp"
#include "ui/front.hpp"
#include "ui/game_view.hpp"
#include "ui/plate.hpp"

namespace app {

// A match and the view that shows it.
class Show {
 public:
  virtual ~Show() = default;

  // `share` is how far the picture is from the tick before the last to the last.
  virtual void update(float share, float seconds, ui::Attention attention) = 0;
  virtual void draw(float share, gfx::Scene& scene) = 0;
  virtual int panes() const = 0;
  virtual core::Tick tick() const = 0;
  virtual match::Standing standing() const = 0;
  virtual core::Value state() const = 0;
};

// What a session's own player can do about guests.
class Hospitality {
 public:
  virtual ~Hospitality() = default;

  // Whether the game can make a world with seats that await guests.
  virtual bool takes_guests() const = 0;
  // Those that a guest could play. With `awaited`, those that nobody else does.
  virtual std::vector<core::Seat> guest_seats(bool awaited) const = 0;
  // Both are saved with the run.
  virtual void set_character_id(core::Seat seat, std::string id) = 0;
  virtual void set_guest_name(core::Seat seat, std::string_view name) = 0;

  virtual const match::Stamp& stamp() const = 0;
  virtual void open_world(net::Network& network, std::unique_ptr<net::Door> door, net::World world) = 0;
  virtual void close_world() = 0;
  // Null while the world is closed.
  virtual net::Host* host() = 0;
};

// A match being played. Destroying it saves.
class Session : public Show {
 public:
  // People play their seats unless a bot is to take them; bots play the others.
  virtual void step(std::optional<core::BotLevel> autopilot) = 0;

  // One of these two is null: the match is either this player's own, or someone else's.
  virtual Hospitality* hospitality() { return nullptr; }
  virtual const net::Guest* guest() const { return nullptr; }
  // Before and after each frame's ticks, even if it has none. The first returns the speed for the clock.
  virtual float hear_others() = 0;
  virtual void tell_others(bool paused) = 0;
  virtual int seats() const = 0;
  virtual std::vector<core::Seat> people() const = 0;
  virtual ui::SeatCard seat_card(core::Seat seat) const = 0;
  // Whether a second person could join now, or leave.
  virtual bool company_can_change() const = 0;
  // Plays the one tick in which they do.
  virtual void change_company() = 0;
  // Those of the game's view. A guest has none.
  virtual std::vector<std::string> pause_choices() const { return {}; }
  virtual void take_pause_choice(std::size_t /*index*/) {}
  virtual bool in_menu() const = 0;
  virtual bool ended() const = 0;
  virtual bool has_slot() const = 0;
  virtual const store::Run& run() const = 0;

  // Saving goes on in the background until `settle` has waited for it.
  virtual void save() = 0;
  virtual void settle() = 0;
  virtual store::Notices take_notices() = 0;

  // Both carry the match over into a new view and, without a slot, a new replay. If they throw an Error, it
  // goes on as it was.
  // For a setup whose files have changed. Returns false if the game cannot do that.
  virtual bool revise(const core::Value& setup) = 0;
  // For rules that its cabinet has read again.
  virtual void take_latest_rules() = 0;
};

// A replay being watched.
class Viewing : public Show {
 public:
  virtual void step() = 0;
  virtual void seek(core::Tick tick) = 0;
  // Goes a little way towards where `seek` asked for. Returns whether there is further to go.
  virtual bool catch_up() = 0;
  virtual const match::Replay& replay() const = 0;
  virtual bool finished() const = 0;
  virtual bool approximate() const = 0;
};

// The screen on which a match is set up. A setup travels by field name.
class Lobby {
 public:
  virtual ~Lobby() = default;
  virtual void recall(const core::Value& setup) = 0;
  virtual void advance(float seconds) = 0;
  virtual void open_page(ui::Ui& ui) = 0;
  virtual std::optional<core::Value> lay_out(ui::Rect room) = 0;
  virtual void draw(gfx::Scene& scene) = 0;
};

struct NewRun {
  core::Value setup;
  core::Seed seed = 0;
  std::string name;
};

// A game is loaded when something virtual is first asked of it, which throws an Error that lists the mistakes
// if its content has any.
class Cabinet {
 public:
  Cabinet(match::Stamp version, ui::Front front) : version_(std::move(version)), front_(std::move(front)) {}
  virtual ~Cabinet() = default;

  const std::string& id() const { return version_.game; }
  const match::Stamp& version() const { return version_; }
  const ui::Front& front() const { return front_; }
  store::Slots slots(const store::DataFolder& folder) const { return store::read_slots(folder, version_); }

  // Reads and builds all of its content, keeps none of it, and adds the mistakes to `problems`.
  virtual void examine(core::Problems& problems) const = 0;

  virtual const ui::Assets& assets() const = 0;
  // Throws a UsageError with the valid keys or values.
  core::Value setup_from(const std::vector<std::string>& assignments) const {
    return read_setup(assignments, platform::read_file);
  }
  virtual core::Value read_setup(const std::vector<std::string>& assignments,
                                 const content::ReadFile& read_file) const = 0;
  // Whatever opens from now on has this library's rules. Throws an Error if they cannot be used.
  virtual void reread_rules(const content::Library& library) const = 0;
  // They are good until the rules are read again.
  virtual std::vector<ui::Plate> plates() const = 0;
  // Whether a match is long enough to take a slot.
  virtual bool worth_saving(const core::Value& setup) const = 0;
  // Throws NewerFile or an Error unless these are the records of a save that could be resumed.
  virtual void try_save(const std::vector<match::Record>& records) const = 0;

  virtual std::unique_ptr<Lobby> lobby(ui::Stage stage) const = 0;
  // Both return null, with the reason in `notices`, if the slot cannot be used.
  virtual std::unique_ptr<Session> start(ui::Stage stage, store::Place place, const NewRun& run,
                                         store::Notices& notices) const = 0;
  virtual std::unique_ptr<Session> resume(ui::Stage stage, store::Place place,
                                          store::Notices& notices) const = 0;
  // What a guest's must be the same as.
  virtual const match::Stamp& stamp() const = 0;
  // The guest has its first state. Throws an Error if that cannot be played.
  virtual std::unique_ptr<Session> visit(ui::Stage stage, std::unique_ptr<net::Guest> guest) const = 0;
  // Throws an Error if it cannot be played.
  virtual std::unique_ptr<Viewing> watch(ui::Stage stage, match::Replay replay) const = 0;

 private:
  match::Stamp version_;  // with no hash of the content
  ui::Front front_;
};

using Cabinets = std::vector<std::unique_ptr<const Cabinet>>;

// Defined in cabinet_for.hpp. It is usable only if no problem was added.
template <class Package>
std::unique_ptr<const Cabinet> make_cabinet(const store::Installed& installed, core::Problems& problems);

}  // namespace app
