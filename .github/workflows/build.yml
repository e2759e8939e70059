name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            app: xvfb-run -a -s "-screen 0 1920x1080x24" dist/icumulus/icumulus
          - os: ubuntu-24.04-arm
            app: xvfb-run -a -s "-screen 0 1920x1080x24" dist/icumulus/icumulus
          - os: windows-latest
            app: dist/icumulus/icumulus-console.exe
          - os: macos-latest
            app: '"dist/Games of iCumulus.app/Contents/MacOS/icumulus"'
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - run: python -m pip install uv
      - name: Install Qt's libraries and a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs -a scripts/qt-packages.txt sudo apt-get install -y fonts-noto-cjk \
            openbox x11-utils x11-xserver-utils xauth xdotool xvfb
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - name: Test
        run: scripts/test --ignore tests/bundle
      - name: Build
        run: scripts/build
      - name: Self-test in a real window
        run: ${{ matrix.app }} --self-test
      - name: Test the built app
        run: scripts/test tests/bundle
      - name: Install and self-test
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/icumulus-*.exe) /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:ProgramFiles/Games of iCumulus/icumulus-console.exe" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: icumulus-${{ matrix.os }}
          path: dist/icumulus-*
          if-no-files-found: error
