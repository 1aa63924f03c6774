name: Release
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  # While changesets are pending, this keeps a pull request of the new versions open. Once that is merged, it publishes.
  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run -s setup
      # The packages are packed side by side, and would otherwise all write these at once.
      - run: npm run -s declarations
      - uses: changesets/action@v1
        id: changesets
        with:
          version: npm run changeset -- version
          publish: npm run changeset -- publish
          title: Release the pending changes
          commit: Release the pending changes
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Tag the built code, for the action
        if: steps.changesets.outputs.published == 'true'
        run: |
          built="$(npm run -s commit-built)"
          git push origin "$built:refs/tags/built-$(git rev-parse --short HEAD)"
