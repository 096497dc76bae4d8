// Makes one of the system calls that change a file go wrong.
#pragma once

namespace store_test {

enum class Fault {
  kill,       // the process dies there, half-way through if it is a write
  full_once,  // that call fails for lack of space, likewise
  full,       // and so does every write after it
};

// The call with this number, counting from 0 and from now, meets the fault.
void arm(Fault fault, int call);
// Returns whether the fault was reached.
bool disarm();

}  // namespace store_test
