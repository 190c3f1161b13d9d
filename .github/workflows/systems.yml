# The tests that need no browser, on each system that families have. We can run only Linux ourselves.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: systems-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # --quick installs no browser, and -m brings the slow tests back.
      - run: python check --quick tests -m "not browser"

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python check ruff
      - name: Go down to the lowest versions that pyproject.toml allows, those of the extras too
        run: .venv/bin/uv pip install --resolution lowest-direct --upgrade --all-extras -r pyproject.toml
      - run: .venv/bin/python -m pytest -q --numprocesses auto -m "not browser"
