name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    name: Node ${{ matrix.node }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu]
        node: [20, 22, 24]
        include:
          - { os: windows, node: 22 }
          - { os: macos, node: 22 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # .ci/run installs veraPDF and actionlint with it.
      - if: matrix.os == 'ubuntu'
        uses: mamba-org/setup-micromamba@v3
      - if: matrix.os == 'ubuntu'
        run: .ci/run
      - if: matrix.os != 'ubuntu'
        run: npm ci
      - if: matrix.os == 'macos'
        run: npm test
      # Many of the other tests need a POSIX shell, links or forward slashes.
      - if: matrix.os == 'windows'
        run: npx vitest run test/library.test.ts test/formats.test.ts test/writing.test.ts test/release/matrix.test.ts
      - name: Build the release set
        run: node bin/dotbox.js build .github/release-set.yaml --quiet
      - uses: actions/upload-artifact@v7
        with:
          name: sums-${{ matrix.os }}-${{ matrix.node }}
          path: release/SHA256SUMS

  same-bytes:
    name: The same bytes on each Node and system
    needs: checks
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: sums-*
      - run: diff --from-file sums-*/SHA256SUMS
