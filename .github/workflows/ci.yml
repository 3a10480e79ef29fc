name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: oldest
        uses: actions/setup-python@v6
        with:
          python-version: "3.8"
          update-environment: false
      - id: newest
        uses: actions/setup-python@v6
        with:
          python-version: "3.15"
          update-environment: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Set up Rust
        run: |
          rustup toolchain install stable --profile minimal --component clippy,rustfmt
          rustup default stable
      - run: bash .ci/run
        env:
          POLYFORM_PYTHONS: ${{ steps.oldest.outputs.python-path }}:${{ steps.newest.outputs.python-path }}

  # The other tests need a POSIX shell or the five languages' tools, and run on Linux.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            tests: core/json/ core/compare/ core/shrink/ core/execute/process/ test/cli/windows.test.ts
          - os: macos-latest
            tests: core/ test/protocol/ test/cli/fuzz.test.ts test/cli/storage.test.ts
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: node scripts/test.mjs ${{ matrix.tests }}

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # The example's implementations really differ, so here a finding is success, and no news for a pull request.
      - id: polyform
        uses: ./
        with:
          working-directory: examples/node-builtins
          fail-on-findings: false
          comment: false
      - name: Expect findings and their artifact
        env:
          RESULT: ${{ steps.polyform.outputs.result }}
          FINDINGS: ${{ steps.polyform.outputs.findings }}
          ARTIFACT_URL: ${{ steps.polyform.outputs.artifact-url }}
        run: |
          test "$RESULT" = failed
          test "$FINDINGS" -gt 0
          test -n "$ARTIFACT_URL"
