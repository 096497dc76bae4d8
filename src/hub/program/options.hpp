#pragma once

#include "hub/relay.hpp"
#include "hub/routes.hpp"
#include "hub/verifier.hpp"

namespace hub {

struct Options {
  bool help = false;
  bool version = false;
  bool verify = false;

  std::string database;
  net::native::ServerOptions server{
      .port = net::usual_port + 1, .max_body_bytes = net::max_run_bytes, .time_for_body = 300};
  RelayOptions relay;
  QueueOptions queue;
  VerifierOptions verifier;
};

// From the environment, and then from the arguments after the program's name. Throws a commands::UsageError.
Options read_options(const std::vector<std::string_view>& arguments);
std::string options_help();

}  // namespace hub
