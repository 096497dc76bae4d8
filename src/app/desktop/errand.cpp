#include "app/desktop/errand.hpp"

#include <chrono>
#include <csignal>
#include <thread>

#include "app/commands/results.hpp"
#include "app/desktop/scripted_platform.hpp"
#include "app/desktop/window.hpp"
#include "app/screens/online.hpp"
#include "content/json.hpp"
#include "net/native/network.hpp"

namespace app {
namespace {

volatile std::sig_atomic_t stop_signalled = 0;

// While it lives, the first of either signal only sets `stop_signalled`. SDL then leaves them alone.
class StopSignals {
 public:
  StopSignals() {
    stop_signalled = 0;
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { stop_signalled = 1; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (auto& [signal, before] : handled_) sigaction(signal, &action, &before);
  }
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals() {
    for (const auto& [signal, before] : handled_) sigaction(signal, &before, nullptr);
  }

 private:
  std::array<std::pair<int, struct sigaction>, 2> handled_{{{SIGINT, {}}, {SIGTERM, {}}}};
};

// Like a `Window`, but it draws nothing and nobody presses anything.
class Windowless {
 public:
  Windowless(const Collection& collection, store::DataFolder folder)
      : network_(net::native::make_network(collection.site)),
        app_(collection, platform_, audio_, *network_, std::move(folder)) {}

  void run(const std::function<bool()>& goes_on) {
    using Clock = std::chrono::steady_clock;
    constexpr auto frame = Clock::duration(std::chrono::seconds(1)) / core::ticks_per_second;
    auto last = Clock::now();
    do {
      std::this_thread::sleep_until(last + frame);
      const auto now = Clock::now();
      app_.frame(std::chrono::duration<float>(now - std::exchange(last, now)).count());
    } while (goes_on());
  }

  App& app() { return app_; }

 private:
  ScriptedPlatform platform_{{640, 360}};
  audio::Player audio_{audio::Output::none};
  std::unique_ptr<net::Network> network_;
  App app_;
};

struct LinkFigures {
  int resyncs = 0;
  net::Traffic traffic;
  bool relayed = false;
};

LinkFigures figures_of(Session& session) {
  if (const net::Guest* guest = session.guest())
    return {guest->resyncs(), guest->link().traffic(), guest->link().relayed()};
  const net::Host* host = session.hospitality()->host();
  return host != nullptr ? LinkFigures{host->resyncs(), host->traffic(), host->relayed()} : LinkFigures{};
}

std::string last_words(Session& session, bool json) {
  const net::Guest* guest = session.guest();
  const match::Stamp& stamp =
      guest != nullptr ? guest->welcome().value().terms.stamp : session.hospitality()->stamp();
  const commands::Result result{stamp.game, session.run().seed, session.standing()};
  if (!json) return commands::results_table({result});
  const LinkFigures figures = figures_of(session);
  core::Value fields = commands::json_fields(result);
  fields.set("resyncs", figures.resyncs);
  fields.set("bytes_sent", figures.traffic.sent);
  fields.set("bytes_received", figures.traffic.received);
  fields.set("relayed", figures.relayed);
  return content::to_json(fields) + '\n';
}

void run_errand_in(auto& frame, const commands::Context& context, const ErrandOptions& options,
                   Errand& errand) {
  App& app = frame.app();
  bool left = false;
  app.autopilot = options.headless ? options.bot.value_or(core::BotLevel::regular) : options.bot;
  app.orders.unwatched = options.headless;
  app.orders.on_leaving = [&](Session& session) {
    if (!std::exchange(left, true)) context.out << last_words(session, options.json) << std::flush;
  };
  errand.begin(app);
  frame.run([&] {
    if (!left) return errand.goes_on(app, stop_signalled != 0);
    // From here on it is a window like any other.
    app.orders = {};
    return stop_signalled == 0;
  });
  if (!left && app.session() != nullptr) app.orders.on_leaving(*app.session());
  app.orders = {};
  for (const store::Notice& notice : app.shut_down()) context.err << text_of(notice, app.ui) << '\n';
}

}  // namespace

void add_errand_options(commands::Arguments arguments, ErrandOptions& options) {
  arguments.text("--hub", options.hub, "Use this hub, in place of the one in the settings", "URL")
      .flag("--headless", options.headless, "Open no window, and let a bot play")
      .flag("--json", options.json, "Print lines of JSON");
}

void run_errand(const commands::Context& context, const Collection& collection, const ErrandOptions& options,
                Errand& errand) {
  if (!options.hub.empty() && !is_hub_address(options.hub))
    throw commands::UsageError("--hub: '" + options.hub + "' is not an https:// or http:// address");
  const StopSignals signals;
  store::DataFolder folder = context.data_folder(options.data());
  if (options.headless) {
    Windowless windowless(collection, std::move(folder));
    run_errand_in(windowless, context, options, errand);
  } else {
    Window window(collection, std::move(folder), 1280, 720);
    run_errand_in(window, context, options, errand);
  }
}

}  // namespace app
