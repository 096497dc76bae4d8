#include <fmt/format.h>

#include "app/desktop/desktop_commands.hpp"
#include "app/desktop/errand.hpp"
#include "app/hosting.hpp"
#include "app/parting_text.hpp"
#include "app/screens/screens.hpp"
#include "content/json.hpp"
#include "core/text.hpp"

namespace app {
namespace {

constexpr int not_given = -1;

struct HostOptions : ErrandOptions {
  commands::MatchOptions match;
  std::string bind;
  int port = not_given;
  int ticks = not_given;
  int slot = not_given;  // from 1
  int wait = 0;
};

// In a game that has a choice, the other seats are for guests, and there are as many as it allows.
core::Value setup_for_guests(const Cabinet& game, std::vector<std::string> assignments) {
  if (game.setup_from({}).find("guests") == nullptr) return game.setup_from(assignments);
  const auto sets_players = [](const std::string& one) {
    return core::same_ignoring_case(core::trimmed(std::string_view(one).substr(0, one.find('='))), "players");
  };
  if (std::ranges::none_of(assignments, sets_players)) assignments.emplace_back("players=3");
  assignments.emplace_back("guests=true");
  return game.setup_from(assignments);
}

class HostErrand final : public Errand {
 public:
  HostErrand(const commands::Context& context, const Cabinet& game, const HostOptions& options)
      : context_(context),
        game_(game),
        options_(options),
        setup_(setup_for_guests(game, options.match.assignments)) {}

  void begin(App& app) override {
    std::unique_ptr<Session> session = sit_down(app);
    const std::vector<core::Seat> seats = session->hospitality()->guest_seats(false);
    if (seats.empty()) throw commands::UsageError("the match has no seat for a guest; it needs more people");
    if (options_.wait > std::ssize(seats))
      throw commands::UsageError(fmt::format("--wait: the match has room for only {}", seats.size()));
    give_character_ids(app, *session, seats);
    app.orders.opening = opening(app);
    app.orders.guests_awaited = options_.wait;
    if (options_.ticks != not_given) app.orders.last_tick = session->tick() + options_.ticks;
    try {
      open_to_friends(app, *session);
    } catch (const net::Parted& parted) {
      throw core::Error(parting_text(app.collection, parted.parting));
    }
    enter_match(app, game_, std::move(session));
  }

  bool goes_on(App& app, bool stop) override {
    Session& session = *app.session();
    const net::Host* host = session.hospitality()->host();
    if (host != nullptr) watch_door(app, session, host->door());
    if (stop) app.orders.last_tick = session.tick();
    // A window stays open for the results.
    const bool over = app.orders.last_tick == session.tick() || (session.ended() && options_.headless);
    if (!over || (host != nullptr && !announced_ && !stop)) return true;
    return host != nullptr && is_seeing_guests_off(*host, app.network.now());
  }

  // A world that never opened should not use up a slot.
  void give_slot_back() const {
    if (announced_ || !new_save_) return;
    store::Notices ignored;
    store::try_writing(*new_save_, ignored, [&] {
      const store::SafeFile file(*new_save_, match::FileKind::save);
      if (const auto lock = platform::LockedFile::try_for(file.lock_path())) file.remove();
    });
  }

 private:
  std::unique_ptr<Session> sit_down(App& app) {
    const ui::Stage stage = app.stage_for(game_);
    const bool resumes = options_.slot != not_given;
    const std::optional<int> slot = resumes ? options_.slot - 1 : slot_for_new_world(app);
    const NewRun run{setup_, options_.match.seed.value_or(fresh_seed()), app.player_name()};
    store::Notices notices;
    auto session = resumes ? game_.resume(stage, app.place(game_, slot), notices)
                           : game_.start(stage, app.place(game_, slot), run, notices);
    for (const store::Notice& notice : notices) context_.err << text_of(notice, app.ui) << '\n';
    if (!session) throw core::Error("the slot cannot be used");
    if (slot && !resumes) new_save_ = app.data.folder().save(game_.id(), *slot);
    return session;
  }

  std::optional<int> slot_for_new_world(const App& app) const {
    if ((options_.headless && !context_.data_dir) || !game_.worth_saving(setup_)) return std::nullopt;
    if (const std::optional<int> slot = free_slot(app, game_)) return slot;
    throw core::Error("every slot is taken; resume one with --slot N, or replace one from the title screen");
  }

  net::Opening opening(const App& app) const {
    net::Opening wanted = opening_of(app.data.settings.online);
    if (!options_.hub.empty()) wanted.hub = options_.hub;
    if (!options_.bind.empty()) wanted.bind = options_.bind;
    if (options_.port != not_given) wanted.port = options_.port;
    return wanted;
  }

  void watch_door(const App& app, Session& session, const net::Door& door) {
    const std::string trouble = door.trouble() ? parting_text(app.collection, *door.trouble()) : "";
    if (!announced_ && !trouble.empty()) throw core::Error(trouble);
    if (std::exchange(trouble_, trouble) != trouble && !trouble.empty())
      context_.err << "duskwheel: " << trouble << '\n';
    if (!door.game_id() || std::exchange(announced_, true)) return;
    context_.out << (options_.json ? ids_as_json(app, session) : ids_as_text(app, session)) << std::flush;
  }

  static std::string ids_as_json(const App& app, Session& session) {
    core::Value::Array ids;
    core::Value::Array links;
    for (const core::Seat seat : friends_seats(session)) {
      ids.emplace_back(session.run().character_ids[seat]);
      if (const std::string link = link_to(app, session, seat); !link.empty()) links.emplace_back(link);
    }
    core::Value fields = core::Value::Object{{"game_id", game_id_of(session)}, {"character_ids", ids}};
    if (!links.empty()) fields.set("links", links);
    return content::to_json(fields) + '\n';
  }

  static std::string ids_as_text(const App& app, Session& session) {
    std::string text = fmt::format("Game ID: {}\n", game_id_of(session));
    for (const core::Seat seat : friends_seats(session)) {
      text += fmt::format("Character ID of player {}: {}\n", seat + 1, session.run().character_ids[seat]);
      if (const std::string link = link_to(app, session, seat); !link.empty()) text += "  " + link + '\n';
    }
    return text;
  }

  // The play screen dismisses them once they have every tick, and that word may have to be sent again.
  bool is_seeing_guests_off(const net::Host& host, net::Seconds now) {
    constexpr net::Seconds time_to_deliver = 5;
    constexpr net::Seconds time_to_say_goodbye = 1;
    if (!deadline_) deadline_ = now + time_to_deliver;
    const bool anyone_came = host.traffic().received > 0;
    if (!host.has_guests()) deadline_ = std::min(*deadline_, now + (anyone_came ? time_to_say_goodbye : 0));
    return now < *deadline_;
  }

  const commands::Context& context_;
  const Cabinet& game_;
  const HostOptions& options_;
  core::Value setup_;
  std::optional<platform::Path> new_save_;
  bool announced_ = false;
  std::string trouble_;
  std::optional<net::Seconds> deadline_;
};

int run_host(const commands::Context& context, HostOptions options) {
  if (options.slot != not_given && (options.match.seed || !options.match.assignments.empty()))
    throw commands::UsageError("--slot resumes a world as it was; leave out --seed and --set");
  if (options.slot != not_given && options.headless && !context.data_dir)
    throw commands::UsageError("--slot with --headless needs --data-dir");
  options.bot = options.match.bot;
  const auto collection = load_collection(context, options.data());
  HostErrand errand(context, *collection->game(options.match.game), options);
  try {
    run_errand(context, *collection, options, errand);
  } catch (const core::Error&) {
    errand.give_slot_back();
    throw;
  }
  return commands::exit_success;
}

}  // namespace

void add_host(commands::CommandLine& line) {
  const auto options = std::make_shared<HostOptions>();
  add_errand_options(
      line.add("host", "Open a world to friends, and print its IDs",
               [&line, options] { return run_host(line.context(), *options); })
          .match(options->match)
          .number("--port", options->port, 0, 65535, "Listen on this port, for UDP and TCP; 0 is any")
          .text("--bind", options->bind, "Listen only on this IPv4 address", "ADDRESS")
          .number("--ticks", options->ticks, 0, match::max_tick, "Stop after this many; 60 make a second")
          .number("--slot", options->slot, 1, store::slots_per_game, "Resume the world in this save slot")
          .number("--wait", options->wait, 0, ui::max_seats - 1,
                  "Hold the match until this many guests are in"),
      *options);
}

}  // namespace app
