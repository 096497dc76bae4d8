#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace support {

// An X server of the test's own, on which SDL opens its windows for as long as this lives.
class XServer {
 public:
  explicit XServer(const std::string& size = "800x600");
  XServer(const XServer&) = delete;
  XServer& operator=(const XServer&) = delete;
  ~XServer();

  // Runs a program on it, and throws an Error if that fails.
  void run(const std::vector<std::string>& words) const;

 private:
  pid_t process_ = 0;
  std::string display_ = ":";
};

}  // namespace support
