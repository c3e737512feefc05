# See docs/deploying.md.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN sh deploy/image.sh build /opt/placard

FROM node:24-bookworm-slim
RUN --mount=source=deploy/image.sh,target=/tmp/image.sh \
  sh /tmp/image.sh packages && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/placard /opt/placard
RUN ln -s /opt/placard/dist/server/cli.js /usr/local/bin/placard \
  && install -d -o node -g node -m 700 /data /backups

# The user "node". The program's files belong to root, so the server cannot change them.
USER 1000:1000
# The default data folder is ./data, so every command finds the volume without --data.
WORKDIR /
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=5m \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
# tini passes SIGTERM on, and collects the processes that a converter leaves behind.
ENTRYPOINT ["tini", "--"]
CMD ["placard", "serve", "--host", "0.0.0.0", "--port", "8080"]
