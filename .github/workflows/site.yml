name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  check:
    uses: ./.github/workflows/check.yml

  unpack:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release-files
      - run: unzip divisor-game-site-*.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: unpack
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
