name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      CARGO_TARGET_DIR: target
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package
      - name: Roll from the tarball
        run: |
          mkdir unpacked
          tar -C unpacked --strip-components 1 -xzf dist/*.tar.gz
          PIPFALL_HOME=unpacked/home unpacked/bin/pipfall roll 4d6kh3+2 dc=15
      - uses: actions/upload-artifact@v4
        with:
          name: pipfall-${{ runner.os }}
          path: dist
          if-no-files-found: error
