# Publishes the latest release's set, whose index is the site's front page.
# By default only the main branch may deploy to Pages. A tag's own run may not, but a run that follows it is on main.
name: Pages

on:
  workflow_run:
    workflows: [Release]
    types: [completed]
  workflow_dispatch:

permissions:
  contents: read

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

jobs:
  # Pages is off in a new repository, and a workflow's token cannot turn it on. Until it is on, nothing is published.
  settings:
    if: github.event_name == 'workflow_dispatch' || github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      source: ${{ steps.pages.outputs.source }}
    steps:
      - id: pages
        run: |
          source=$(gh api "repos/$GH_REPO/pages" --jq .build_type) || source=none
          echo "source=$source" >>"$GITHUB_OUTPUT"
          [ "$source" = workflow ] || echo "::notice::To publish the set, choose GitHub Actions as the source in Settings > Pages."

  publish:
    needs: settings
    if: needs.settings.outputs.source == 'workflow'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - run: |
          gh release download --pattern printables.zip
          unzip -q printables.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
