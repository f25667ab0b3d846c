# The production install: `docker compose up -d`. Settings come from .env, and none is required.
name: balcao

x-logging: &logging
  driver: local

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  logging: *logging
  env_file:
    - path: .env
      required: false
  environment: &app-environment
    HOST: 0.0.0.0
    PORT: 3000
    DATA_DIR: /data
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
  volumes:
    - data:/data
    - passwords:/passwords:ro
  entrypoint:
    - sh
    - -ec
    - |
      export DATABASE_URL="$${DATABASE_URL:-postgres://balcao:$$(cat /passwords/postgres)@postgres/balcao}"
      export REDIS_URL="$${REDIS_URL:-redis://:$$(cat /passwords/redis)@redis}"
      exec "$$@"
    - entrypoint
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  # Makes the two passwords on the first start, and ends.
  passwords:
    image: redis:8
    network_mode: none
    volumes:
      - passwords:/passwords
    entrypoint:
      - sh
      - -ec
      - |
        cd /passwords
        for name in postgres redis; do
          [ -s "$$name" ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' > "$$name"
        done

  postgres:
    image: postgres:18
    restart: unless-stopped
    logging: *logging
    shm_size: 256mb
    command: -c shared_buffers=512MB -c work_mem=16MB -c random_page_cost=1.1 -c jit=off
    environment:
      POSTGRES_USER: balcao
      POSTGRES_PASSWORD_FILE: /passwords/postgres
      POSTGRES_INITDB_ARGS: --locale=C.UTF-8
    volumes:
      - postgres:/var/lib/postgresql
      - passwords:/passwords:ro
    healthcheck:
      # Over TCP, because the server that sets the database up listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=balcao]
      interval: 5s
      start_period: 2m
    depends_on:
      passwords: { condition: service_completed_successfully }

  # Nothing is saved: emptying Redis loses nothing.
  redis:
    image: redis:8
    user: redis
    restart: unless-stopped
    logging: *logging
    volumes:
      - passwords:/passwords:ro
    entrypoint:
      - sh
      - -ec
      - |
        exec redis-server - <<END
        requirepass $$(cat /passwords/redis)
        save ""
        END
    healthcheck:
      test: [CMD-SHELL, 'REDISCLI_AUTH=$$(cat /passwords/redis) redis-cli ping | grep -q PONG']
      interval: 5s
    depends_on:
      passwords: { condition: service_completed_successfully }

  api:
    <<: *app
    command: [node, --max-semi-space-size=16, api/dist/main.mjs]
    ports:
      - ${HOST:-0.0.0.0}:${PORT:-3000}:3000
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))",
        ]
      interval: 10s
      start_period: 2m

  worker:
    <<: *app
    command: [node, worker/dist/main.mjs]
    environment:
      <<: *app-environment
      HEARTBEAT_FILE: /tmp/heartbeat
    healthcheck:
      test: [CMD-SHELL, 'find /tmp/heartbeat -newermt "30 seconds ago" | grep -q .']
      interval: 10s
      start_period: 2m

  # HTTPS for PUBLIC_URL, with a certificate that renews itself. Only with COMPOSE_PROFILES=https.
  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    logging: *logging
    command: [caddy, reverse-proxy, --from, '${PUBLIC_URL:-https://localhost}', --to, 'api:3000']
    ports: ['80:80', '443:443']
    volumes:
      - caddy:/data
    depends_on: [api]

volumes:
  caddy:
  data:
  passwords:
  postgres:
