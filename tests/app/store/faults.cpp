#include "app/store/faults.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace store_test {
namespace {

std::atomic<bool> armed = false;
std::atomic<Fault> armed_fault = Fault::kill;
std::atomic<int> calls_left = 0;

bool strikes(bool needs_space) {
  if (!armed) return false;
  const int left = calls_left--;
  return left == 0 || (left < 0 && needs_space && armed_fault == Fault::full);
}

int strike() {
  if (armed_fault == Fault::kill) std::raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}

}  // namespace

void arm(Fault fault, int call) {
  armed_fault = fault;
  calls_left = call;
  armed = true;
}

bool disarm() {
  armed = false;
  return calls_left < 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {
ssize_t __real_write(int descriptor, const void* bytes, size_t size);
int __real_fsync(int descriptor);
int __real_rename(const char* from, const char* to);
int __real_unlink(const char* path);
int __real_ftruncate(int descriptor, off_t size);

ssize_t __wrap_write(int descriptor, const void* bytes, size_t size) {
  if (!strikes(true)) return __real_write(descriptor, bytes, size);
  __real_write(descriptor, bytes, size / 2);
  return strike();
}

int __wrap_fsync(int descriptor) {
  return strikes(true) ? strike() : __real_fsync(descriptor);
}

int __wrap_rename(const char* from, const char* to) {
  return strikes(false) ? strike() : __real_rename(from, to);
}

int __wrap_unlink(const char* path) {
  return strikes(false) ? strike() : __real_unlink(path);
}

int __wrap_ftruncate(int descriptor, off_t size) {
  return strikes(false) ? strike() : __real_ftruncate(descriptor, size);
}
}
// NOLINTEND(bugprone-reserved-identifier)

}  // namespace store_test
