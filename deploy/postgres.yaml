# Adds PostgreSQL to compose.yaml, on a network that only the server is on. See docs/deploying.md.
services:
  placard:
    environment:
      DATABASE_URL: postgres://placard:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env to random letters and digits}@postgres/placard
    depends_on:
      postgres:
        condition: service_healthy
    networks: [default, database]

  postgres:
    image: postgres:17
    restart: unless-stopped
    stop_grace_period: 1m
    shm_size: 256mb
    environment:
      POSTGRES_USER: placard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
      POSTGRES_INITDB_ARGS: --data-checksums
    healthcheck:
      # Over TCP, because the first start runs a temporary server that has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=placard]
      interval: 5s
      start_period: 2m
    logging:
      driver: local
    networks: [database]
    volumes:
      - database:/var/lib/postgresql/data

networks:
  database:
    internal: true

volumes:
  database:
