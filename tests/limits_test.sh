#!/usr/bin/env bash
# Input past a stated limit is refused by name, with too little memory to read it first.
#   limits_test.sh BANDWATCH
set -euo pipefail
bandwatch=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

truncate --size 8000 small.cf32 vast.sigmf-data deep.sigmf-data
truncate --size 2G vast.sigmf-meta vast.safetensors vast.json
printf '[%.0s' {1..100000} >deep.sigmf-meta
ulimit -d 60000 # kB

refused() {
    local cause=$1 message
    if message=$("$bandwatch" "${@:2}" 2>&1) || [[ $message != *"$cause"* ]]; then
        echo "${*:2}: expected a refusal with '$cause', but got: $message"
        exit 1
    fi
}

"$bandwatch" spectrum small.cf32 --rate 1M --threads 1 >/dev/null # the cap leaves room for honest work
refused limit info vast.sigmf-meta
refused limit info deep.sigmf-meta
refused --fft spectrum small.cf32 --rate 1M --fft 1073741824
refused limit classify small.cf32 --rate 1M --frame 1000 --model vast.safetensors
refused limit train --task waveform --recipe vast.json --out new.safetensors
