name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - id: pages
        uses: actions/configure-pages@v5

      # This copy names no address, so it works on any host and inside the game's own packages.
      - run: scripts/package site
      - uses: actions/upload-artifact@v4
        with:
          name: package-site
          path: packages
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

      - name: Build the site again for its address on Pages
        run: scripts/package site && unzip -q packages/*-web.zip -d pages
        env:
          FLEETING_PUBLIC_ADDRESS: ${{ steps.pages.outputs.base_url }}/
          FLEETING_LIVE_SERVER: ${{ vars.FLEETING_LIVE_SERVER }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: pages

  game:
    needs: site
    strategy:
      matrix:
        include:
          # The program needs a C library at least as new as the one that it was built with.
          - { name: linux, runner: ubuntu-22.04, part: native }
          - { name: windows, runner: ubuntu-24.04, part: windows }
          - { name: macos, runner: macos-15, part: native }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - run: scripts/package ${{ matrix.part }}
        env:
          FLEETING_SITE: dist
          FLEETING_PUBLIC_ADDRESS: ${{ needs.site.outputs.address }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: packages

  release:
    needs: game
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
