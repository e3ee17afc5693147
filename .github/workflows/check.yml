# Runs the commands of .ci/run side by side. The other two workflows publish only after this passes.
name: Check

on:
  pull_request:
  workflow_call:
    inputs:
      tag:
        description: The tag that is being released, which must match the version.
        type: string

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.command }} (Node ${{ matrix.node }})
    strategy:
      fail-fast: false
      matrix:
        node: [24]
        command:
          - npm test
          - npm run lint
          - cargo test -- --ignored
          - npm run test:other-tools
          - npm run test:other-browsers
          - npm run test:page -- --test-shard=1/3
          - npm run test:page -- --test-shard=2/3
          - npm run test:page -- --test-shard=3/3
        include:
          # The oldest Node that the package supports.
          - { node: 20, command: npm test }
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # As root on Debian, the scripts install the three browsers themselves.
    container:
      image: rust:1.96-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - name: Add the linters
        if: matrix.command == 'npm run lint'
        run: rustup component add clippy rustfmt
      - name: Add Java, for the lesson's listings
        if: matrix.command == 'npm run test:other-tools'
        run: apt-get update && apt-get install -y --no-install-recommends default-jdk-headless
      - name: Run ${{ matrix.command }}
        # Firefox and git refuse folders that belong to another user, as the runner's folders do.
        run: |
          export HOME=/root
          git config --global --add safe.directory '*'
          ${{ matrix.command }}
      - name: Pack the site and the package that were just tested
        id: pack
        if: matrix.command == 'npm test' && matrix.node == 24
        run: node scripts/release-files.js "$TAG"
        env:
          TAG: ${{ inputs.tag }}
      - if: steps.pack.outcome == 'success'
        uses: actions/upload-artifact@v7
        with:
          name: release-files
          path: target/release-files
          if-no-files-found: error
