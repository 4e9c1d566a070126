#!/usr/bin/env bash
# Records from the scripted radio through the real SoapySDRServer. Its discovery uses multicast, so both ends run in a
# network namespace that has nothing but loopback.
#   remote_test.sh BANDWATCH MODULE_FOLDER
set -euo pipefail

if [[ ${3-} != inside ]]; then
    for program in SoapySDRServer dbus-daemon ip unshare; do
        command -v "$program" >/dev/null || { echo "skipped: $program is not installed"; exit 77; }
    done
    unshare --net --map-root-user true || { echo "skipped: no network namespace can be made"; exit 77; }
    exec unshare --net --map-root-user "$0" "$1" "$2" inside
fi

bandwatch=$1
folder=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$folder"' EXIT
cd "$folder"
ip link set lo up

export DBUS_SYSTEM_BUS_ADDRESS=unix:path=$folder/bus
dbus-daemon --session --nofork --address="$DBUS_SYSTEM_BUS_ADDRESS" &
until [[ -S bus ]]; do sleep 0.1; done
SOAPY_SDR_PLUGIN_PATH=$2 SoapySDRServer --bind=127.0.0.1:55132 &
until ss -ltn | grep -q 55132; do
    kill -0 $!
    sleep 0.1
done

"$bandwatch" record sent.sigmf-meta --seconds 0.25
radio=driver=remote,remote=tcp://127.0.0.1:55132,remote:driver=scripted,remote:file=$folder/sent.sigmf-data
"$bandwatch" record received.sigmf-meta --device "$radio" --rate 20M --center 2412M --seconds 0.25
cmp sent.sigmf-data received.sigmf-data
"$bandwatch" info received.sigmf-meta --json | grep '"center_hz":2412000000'
"$bandwatch" analyze --device "$radio" --seconds 0.25 --json | grep '"verdict":"ofdm"'
