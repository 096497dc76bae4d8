// What the commands `host` and `join` share: the real app in real time, in a window or with none.
#pragma once

#include "app/app.hpp"
#include "app/commands/command_line.hpp"

namespace app {

struct ErrandOptions {
  std::string hub;
  std::optional<core::BotLevel> bot;
  bool headless = false;
  bool json = false;

  commands::Data data() const { return headless ? commands::Data::none : commands::Data::players; }
};

// Adds `--hub`, `--headless` and `--json`.
void add_errand_options(commands::Arguments arguments, ErrandOptions& options);

class Errand {
 public:
  virtual ~Errand() = default;

  virtual void begin(App& app) = 0;
  // After each frame, until the player leaves its match. `stop` is set from SIGINT or SIGTERM on.
  virtual bool goes_on(App& app, bool stop) = 0;
};

// Prints how the errand's match stood when it was left, if it got as far as one.
void run_errand(const commands::Context& context, const Collection& collection, const ErrandOptions& options,
                Errand& errand);

void add_host(commands::CommandLine& line);
void add_join(commands::CommandLine& line);

}  // namespace app
