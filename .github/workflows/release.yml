name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  release:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node bin/dotbox.js --version)"
      - name: Build the release set
        run: node bin/dotbox.js build .github/release-set.yaml
      # A release's assets have no folders. Its sums list just those, so that they check beside a download.
      - name: Gather the assets
        run: |
          mkdir assets
          cp release/studio.html release/*.zip assets
          npm pack --silent --pack-destination assets
          (cd assets && sha256sum -- * >../SHA256SUMS)
      - name: Attach them
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber assets/* SHA256SUMS
