name: checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.10", "3.13"]
    container: python:${{ matrix.python }}-bookworm # Debian 12, for KiCad 6
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the tests of an update take each release from the history
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
      # The container's user does not own the checkout, so git would refuse to read it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  # The README's own lines, with nothing but Python. The tests that need MicroPython's unix
  # port or ngspice are run above; here they are skipped, which an empty CI allows.
  without-make:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.13", "3.x"]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # the tests of an update take each release from the history
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py play
      - run: python run.py flash --help
      - run: python run.py build
      - run: CI='' python run.py test
        shell: bash
