#!/usr/bin/env bash
# Times FFTW's plans for the sizes that Bandwatch uses, and writes resources/fftw.wisdom. Run it on a quiet machine
# after changing FFTW's version or build, with the environment's bin folder on the PATH.
set -euo pipefail
out=$(dirname "$0")/../resources/fftw.wisdom

# The resampler's blocks, four sizes to an octave, and the largest spectra.
sizes=$({
    seq 8 8 8192 | factor | awk '$NF <= 7 { print $1 + 0 }'
    for ((octave = 4; octave <= 16384; octave *= 2)); do echo $((5 * octave)) $((6 * octave)) $((7 * octave)) $((8 * octave)); done
} | tr ' ' '\n' | sort -nu)
busiest="cof16 cob16 cof64 cob64 cof128 cof160 cob160 cof2048 cof4096 cob4096 cof8192 cob8192"

# shellcheck disable=SC2046,SC2086
fftwf-wisdom --no-system-wisdom --exhaustive cof512 cof1024 |
    fftwf-wisdom --no-system-wisdom --wisdom-file - $busiest |
    fftwf-wisdom --no-system-wisdom --measure --wisdom-file - --output-file "$out" \
        $(printf 'cof%s ' $sizes) $(printf 'cob%s ' $sizes) cof262144 cof524288 cof1048576
