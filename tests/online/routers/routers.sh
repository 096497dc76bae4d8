#!/usr/bin/env bash
# Plays a short match between two homes, and prints the host's last line and then the guest's.
# Usage, in new user, network, mount and process namespaces: routers.sh PROGRAM_FOLDER open|lossy|no-udp|one-home
#
#   host 192.168.1.2 - router 198.51.100.2 - hub 198.51.100.1 - router 198.51.100.3 - guest 192.168.1.3
set -euo pipefail
programs=$1
weather=$2
hub=http://198.51.100.1:8000
PATH=$PATH:/usr/sbin:/sbin
# The namespaces of a whole machine are not this script's to change.
(($$ == 1)) && [[ -z $(ip -o address) ]] || exit 2

mount -t tmpfs tmpfs /run
at() { nsenter "--net=/run/netns/$1" "${@:2}"; }

# plug PLACE ADDRESS SWITCH_PLACE SWITCH: makes a place, with a cable to a switch.
plug() {
  ip netns add "$1"
  at "$3" ip link add name "to-$1" up master "$4" type veth peer name uplink netns "$1"
  at "$1" ip address add "$2/24" dev uplink
  at "$1" ip link set uplink up
}

# switch PLACE NAME ADDRESS
switch() {
  at "$1" ip link add name "$2" up type bridge
  at "$1" ip address add "$3/24" dev "$2"
}

# Like any home router, it drops what nobody asked for. Were it to take that in, connection tracking would
# give the port away before the player's own datagram could claim it.
router() {
  plug "$1" "$2" internet backbone
  switch "$1" lan 192.168.1.1
  at "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
  at "$1" nft -f - <<'RULES'
table ip home {
  chain outwards { type nat hook postrouting priority srcnat; oifname uplink masquerade; }
  chain inwards { type filter hook input priority filter; iifname uplink drop; }
  chain through { type filter hook forward priority filter; iifname uplink ct state new drop; }
}
RULES
}

# player NAME ADDRESS ROUTER
player() {
  plug "$1" "$2" "$3" lan
  at "$1" ip route add default via 192.168.1.1
}

await() { until "$@"; do sleep 0.05; done; }
is_up() { at "$1" ip -o link show uplink | grep 'state UP' >/dev/null; }

ip netns add internet
switch internet backbone 198.51.100.1
router left 198.51.100.2
router right 198.51.100.3
player host 192.168.1.2 left
player guest 192.168.1.3 "$([[ $weather == one-home ]] && echo left || echo right)"
case $weather in
  lossy) at right nft add rule ip home through meta l4proto udp numgen random mod 100 '<' 5 drop ;;
  no-udp) at right nft add rule ip home through meta l4proto udp drop ;;
esac
for place in left right host guest; do await is_up $place; done

at internet "$programs/duskwheel-hub" --bind 198.51.100.1 --port 8000 --database /run/hub.sqlite >/run/hub.out &
await test -s /run/hub.out
at host "$programs/duskwheel" host siege --set players=2 --wait 1 --ticks 180 --hub $hub --headless --json >/run/host.out &
host=$!
await test -s /run/host.out
read -r game character < <(python3 -c 'import json; ids = json.loads(input()); print(ids["game_id"], *ids["character_ids"])' </run/host.out)
at guest "$programs/duskwheel" join "$game" "$character" --hub $hub --headless --json >/run/guest.out
wait $host
tail -qn 1 /run/host.out /run/guest.out
