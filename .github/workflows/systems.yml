name: Test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Every package is built on Ubuntu, whose NSIS can make a 64-bit installer.
  package:
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows, macos]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y nsis
      - run: ./run package ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: gradlab-${{ matrix.system }}
          path: dist/

  # Each system tries its own package, and then runs the tests.
  test:
    needs: package
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, system: linux }
          - { runner: windows-2025, system: windows }
          - { runner: macos-15, system: macos }
    runs-on: ${{ matrix.runner }}
    steps:
      # Otherwise Git on Windows changes the line ends of the tests' files.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: matrix.system == 'linux'
        run: >
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libdbus-1-3 libfontconfig1
          libxkbcommon-x11-0 libxcb-shape0 xvfb xauth
      - run: python -m pip install --constraint requirements.lock --editable ".[dev,packaging]"
      - uses: actions/download-artifact@v8
        with:
          name: gradlab-${{ matrix.system }}
          path: dist/
      - if: matrix.system != 'windows'
        run: python -m installers.trials ${{ matrix.system }}
      - if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process (Get-Item dist/*-setup.exe) /S -Wait
          Set-Location $env:RUNNER_TEMP
          & "$env:LOCALAPPDATA\Programs\gradlab\python\python.exe" -I "$env:GITHUB_WORKSPACE\installers\trials\session.py"
          & "$env:LOCALAPPDATA\Programs\gradlab\bin\gradlab.cmd" export "$env:GITHUB_WORKSPACE\resources\data\line.csv" page.html
      # The tests of web pages use the Chromium or the Google Chrome that comes with each runner.
      - if: ${{ !cancelled() }}
        run: python -m pytest -m "thorough or not thorough"
