name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # The oldest that the commands accept: they bring Node 24 themselves.
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: docker compose build
      - name: Start it with no settings
        run: docker compose up --detach --wait --wait-timeout 180
      - name: It is healthy and serves the app
        run: |
          curl --fail-with-body http://127.0.0.1:3000/api/health
          curl --fail-with-body http://127.0.0.1:3000/ | grep 'id="root"'
      - name: It runs without root, with ffmpeg and without the sandbox
        run: |
          test "$(docker compose exec -T worker id -u)" != 0
          docker compose exec -T worker ffmpeg -version
          test -z "$(docker compose exec -T worker find /app -path '*@balcao*sandbox*')"
      - name: It comes back on the same volumes
        run: |
          docker compose down
          docker compose up --detach --wait --wait-timeout 180
      - if: failure()
        run: docker compose logs
