// When ENet sends a lost packet again.
#pragma once

#include <enet/enet.h>

namespace net::native {

// Left alone, ENet waits about three round trips on a new link, and twice as long after each loss, so a state
// of which one piece is lost twice comes seconds late. This makes the first three waits of each packet in
// flight follow the round trip. Later ones double as before, which spares a link that is choked or dead.
// Call it before each `enet_host_service`.
void hasten_resends(ENetHost& host);

}  // namespace net::native
