name: Test and package

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, system: linux }
          - { runner: windows-2022, system: windows }
          - { runner: macos-14, system: macos }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: matrix.system == 'linux'
        run: >
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libdbus-1-3 libfontconfig1
          libxkbcommon-x11-0 libxcb-shape0 xvfb xauth
      - if: matrix.system == 'windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: python -m pip install --constraint requirements.lock --editable ".[dev,packaging]"
      - run: python -m pytest -m "thorough or not thorough"
      - run: python -m installers ${{ matrix.system }}
      - if: matrix.system != 'windows'
        run: python -m installers.trials ${{ matrix.system }}
      - if: matrix.system == 'windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe) /S -Wait
          Set-Location $env:RUNNER_TEMP
          & "$env:LOCALAPPDATA\Programs\gradlab\python\python.exe" -I "$env:GITHUB_WORKSPACE\installers\trials\session.py"
      - uses: actions/upload-artifact@v4
        with:
          name: gradlab-${{ matrix.system }}
          path: dist/
