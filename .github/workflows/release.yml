name: Release

on:
  push:
    tags: ["v*"]
  # A run that is started by hand is a dry run. It builds every package, and publishes nothing.
  workflow_dispatch:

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
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/release --check "$TAG"
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      - id: pages
        uses: actions/configure-pages@v6

      # This copy names no address, so it works on any host and inside the game's own packages.
      - run: scripts/package site
      - uses: actions/upload-artifact@v7
        with:
          name: package-site
          path: packages
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist

      - name: Build the site again for its address on Pages
        run: scripts/package site && unzip -q packages/*-web.zip -d pages
        env:
          FLEETING_PUBLIC_ADDRESS: ${{ steps.pages.outputs.base_url }}/
          FLEETING_LIVE_SERVER: ${{ vars.FLEETING_LIVE_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: pages

  linux:
    needs: site
    runs-on: ubuntu-24.04
    # The program needs a C library at least as new as the one that it was built with. This has glibc 2.35.
    container: ubuntu:22.04
    steps:
      - name: Install Rust
        shell: bash
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ca-certificates curl git
          curl -fsSL https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - uses: ./.github/actions/package-game
        with:
          part: native
          address: ${{ needs.site.outputs.address }}
          artifact: package-linux

  windows:
    needs: site
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/package-game
        with:
          part: windows
          address: ${{ needs.site.outputs.address }}
          artifact: package-windows

  # The release does not wait for this package, which is added to it afterwards.
  macos:
    needs: site
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/package-game
        with:
          part: native
          address: ${{ needs.site.outputs.address }}
          artifact: macos

  release:
    if: github.event_name == 'push'
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  release-macos:
    needs: [release, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: macos
          path: packages
      - run: gh release upload "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY"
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
        uses: actions/deploy-pages@v5
