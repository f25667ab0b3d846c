packages:
  - apps/*
  - packages/*

updateNotifier: false
skills: { dirs: [] }

# An unlisted build script fails the install, and none is needed.
allowBuilds:
  '@scarf/scarf': false
  '@whiskeysockets/baileys': false
  cpu-features: false
  esbuild: false
  msgpackr-extract: false
  protobufjs: false
  ssh2: false

catalog:
  '@whiskeysockets/baileys': 7.0.0-rc14
  ioredis: ^6.2.0
  luxon: ^3.7.0
  pg: ^8.23.0
  pino: ^10.4.0
  socket.io-client: ^4.8.0
  zod: ^4.6.0
