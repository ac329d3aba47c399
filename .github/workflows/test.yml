name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked --no-fail-fast

  # These tests are ignored by default, as they need a compiler for every language.
  every-language:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update
      - run: >
          sudo apt-get install -y --no-install-recommends
          clang libc++-dev libc++abi-dev fp-compiler mono-mcs kotlin golang-go default-jdk-headless nodejs
      - run: cargo test --locked --no-fail-fast --test cli -- --ignored
