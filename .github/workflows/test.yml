name: Test

# Pushes to main get here through the Release workflow.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: Node ${{ matrix.node }}
    # The image comes with Chrome, which the browser tests find on PATH.
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install -y redis-server
      - run: npm test
      - run: npm run test:toolchains

  runtimes:
    name: workerd, Bun, Deno and Next.js
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm install --global pnpm@12.30.1
      - run: pnpm install --frozen-lockfile
      - run: pnpm runtimes
