# CONTRIBUTING.md says how to make a release, and how to turn on the last two jobs.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml
    with:
      tag: ${{ github.ref_name }}

  github:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release-files
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz ./*.zip --notes "CHANGELOG.md says what is new."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  npm:
    if: vars.PUBLISH_TO_NPM == 'yes'
    needs: github
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release-files
      # Publishing without a stored token needs the npm that comes with Node 24.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm publish ./*.tgz

  crates-io:
    if: vars.PUBLISH_TO_CRATES_IO == 'yes'
    needs: github
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - id: login
        uses: rust-lang/crates-io-auth-action@v1
      - run: cargo publish --locked
        env:
          CARGO_REGISTRY_TOKEN: ${{ steps.login.outputs.token }}
