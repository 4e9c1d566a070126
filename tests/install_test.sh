#!/usr/bin/env bash
# Installs a build, moves the installation, and uses it there. Then validates its desktop files.
#   install_test.sh CMAKE BUILD
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$1" --install "$2" --prefix "$scratch/first" >/dev/null
mv first moved
PATH=$scratch/moved/bin:$PATH

bandwatch record band.sigmf-meta --seconds 0.2
bandwatch analyze band.sigmf-meta | grep --count ofdm
bandwatch band.sigmf-meta --screenshot english.svg
LC_ALL=de_DE.UTF-8 LANGUAGE=de bandwatch band.sigmf-meta --screenshot german.svg
grep --quiet Signals english.svg
grep --quiet Signale german.svg
bandwatch train --task waveform --preset quick --count 200 --epochs 1 --out small.safetensors

if ! type desktop-file-validate appstreamcli update-mime-database; then
    exit 77 # skipped
fi
desktop-file-validate moved/share/applications/*.desktop
appstreamcli validate --no-net moved/share/metainfo/*.xml
XDG_DATA_DIRS=$scratch/moved/share update-mime-database moved/share/mime
grep --quiet 'application/x-sigmf-meta:\*.sigmf-meta' moved/share/mime/globs
test -s moved/share/icons/hicolor/scalable/apps/org.bandwatch.Bandwatch.svg
