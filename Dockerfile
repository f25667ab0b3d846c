FROM node:24-bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates
WORKDIR /source
COPY . .
RUN node scripts/boot.mjs bundle /bundle

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates ffmpeg \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=build /bundle /app
RUN chmod +x /app/api/dist/cli.mjs && ln -s /app/api/dist/cli.mjs /usr/local/bin/balcao
WORKDIR /app
ENV NODE_ENV=production DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
# The worker is the same image, with worker/dist/main.mjs.
CMD ["node", "--max-semi-space-size=16", "api/dist/main.mjs"]
