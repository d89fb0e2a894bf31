name: Checks

on:
  push:
  pull_request:
  schedule:
    - cron: "17 5 1 * *"

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ github.event_name == 'schedule' && '3.x' || '3.11' }}
      - name: Run the checks, monthly against the newest dependencies
        run: bash .ci/run ${{ github.event_name == 'schedule' && 'newest' || '' }}
