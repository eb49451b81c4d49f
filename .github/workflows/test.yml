name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/test.txt
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # Play between devices is tested in a network namespace, which Ubuntu denies to ordinary users by default.
      - name: Allow network namespaces
        run: |
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
          unshare --map-root-user --net true
      - run: make test
