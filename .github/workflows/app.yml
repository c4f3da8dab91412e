# On a tag: builds the app on each system, tries it there, and attaches it to a draft release.
name: App

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, archive: noc-windows.zip }
          - { system: macos-latest, archive: noc-macos.tar.gz }
          # The app needs a C library at least as new as the one that it was built with.
          - { system: ubuntu-22.04, archive: noc-linux.tar.gz }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      ARCHIVE: dist/${{ matrix.archive }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build
        run: |
          python -m pip install -c constraints.txt '.[app]'
          python -m PyInstaller --noconfirm app/noc.spec
      - name: Pack
        run: |
          case $ARCHIVE in
          *.zip) python -m zipfile --create "$ARCHIVE" dist/noc ;;
          *) tar -czf "$ARCHIVE" -C dist noc ;;
          esac
      - name: Try the archive
        run: |
          python -m pip install -c constraints.txt '.[dev]'
          python -m tests.smoke "$ARCHIVE"
      - name: Check its size, icon and libraries
        if: runner.os == 'Windows'
        run: python -m tests.smoke.windows_zip "$ARCHIVE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.archive }}
          path: ${{ env.ARCHIVE }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" noc-* --draft --title "$GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
