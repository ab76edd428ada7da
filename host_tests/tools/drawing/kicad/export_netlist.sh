#!/usr/bin/env bash
# Opens the schematic $1 in KiCad and exports its netlist beside it. KiCad 6 can do that only
# through its menus, so run this under xvfb-run.
set -eu
export KICAD_CONFIG_HOME="$(dirname "$1")/settings"
mkdir -p "$KICAD_CONFIG_HOME/6.0"
# With these in place it asks no questions on its first run.
echo '{}' >"$KICAD_CONFIG_HOME/6.0/kicad_common.json"
cp /usr/share/kicad/template/*-lib-table "$KICAD_CONFIG_HOME/6.0"

eeschema "$1" >/dev/null 2>&1 &
trap "kill $!" EXIT

# A window appears before it takes keys, so type until the keys have had their effect.
type_until() {
  local title=$1 keys=$2 window
  shift 2
  for _ in $(seq 20); do
    if window=$(xdotool search --onlyvisible --name "$title"); then
      xdotool mousemove --window "$window" 200 200 sleep 0.5 key --delay 150 $keys || true
    fi
    for _ in $(seq 15); do
      sleep 0.2
      if "$@" >/dev/null; then return; fi
    done
  done
  echo "KiCad did not get past '$title'" >&2
  exit 1
}
shown() { xdotool search --onlyvisible --name "$1"; }

# File, Export, Netlist
type_until '\].*Schematic Editor' 'alt+f Up Up Up Up Up Up Right Down Return' shown 'Export Netlist'
type_until 'Export Netlist' Return shown 'Save Netlist'
type_until 'Save Netlist' Return test -s "${1%.*}.net"
sleep 1
