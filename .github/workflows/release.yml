name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
    env:
      # A step's condition cannot read secrets, and a fork has none.
      CAN_PUBLISH: ${{ secrets.NPM_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm install --global pnpm@12.30.1
      - run: pnpm install --frozen-lockfile
      - run: pnpm build
      - name: Open the version pull request, or publish
        if: env.CAN_PUBLISH == 'true'
        uses: changesets/action@v1
        with:
          version: pnpm changeset version
          publish: pnpm changeset publish
          title: Version packages
          commit: Version packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          # The packages publish together, so core's `prepare` would empty its dist under React's.
          PNPM_CONFIG_IGNORE_SCRIPTS: "true"
