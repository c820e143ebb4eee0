# Publishes the page on GitHub Pages. It has been linted, but never run.
name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      GRAZE_CACHE: /var/cache/graze
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git curl bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /var/cache/graze
          key: web-${{ hashFiles('third_party/web/*') }}
      - run: ./run web
      - run: mkdir site && cp build-web/graze.html site/graze.html && cp build-web/graze.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
