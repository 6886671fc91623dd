name: Run all checks

on:
  workflow_call:
    inputs:
      home-assistant:
        description: With "next", the live tests run on the latest release or beta.
        type: string
        default: pinned

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Debian has Chromium as a package, and the tests need the right to make a network namespace.
    container:
      image: python:3.13-trixie
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN --init
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
        env:
          HOME_ASSISTANT: ${{ inputs.home-assistant }}
