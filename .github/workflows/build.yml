name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The bundle runs on no system older than the one that builds it.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v4
      # Its only command, so that a run of the script proves the whole job.
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: installers-linux
          path: dist/installers

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            program: dist/mastermind/mastermind.exe
          - os: macos-latest
            program: dist/Mastermind.app/Contents/MacOS/mastermind
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - run: python -m pip install -c requirements.lock -e '.[dev]'
      - run: python -m pytest -n auto
      - run: python packaging/installers.py
      - run: ${{ matrix.program }} --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: dist/installers

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: test -f "installers/mastermind-qt-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - run: gh release create "$GITHUB_REF_NAME" installers/* --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
