# Placard behind Caddy, which gets the certificates. See docs/deploying.md.
name: placard

x-service: &service
  restart: unless-stopped
  # The server exits within 25 seconds of SIGTERM.
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Each screen holds a socket.
  ulimits:
    nofile: 65536
  # This driver rotates its files.
  logging:
    driver: local

services:
  placard:
    <<: *service
    build: .
    env_file: .env
    environment:
      PUBLIC_URL: https://${PLACARD_HOST:?Set PLACARD_HOST in .env to a host name such as signage.example.com}
      TRUSTED_PROXIES: &proxy-address ${PLACARD_NETWORK:-10.213.0}.2
    volumes:
      - data:/data
      - backups:/backups

  proxy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    depends_on: [placard]
    environment:
      PLACARD_HOST: ${PLACARD_HOST:-}
    # IPv4 only. Docker would relay IPv6 from an address of its own, and those clients would share one rate limit.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
    networks:
      default:
        ipv4_address: *proxy-address
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: ${PLACARD_NETWORK:-10.213.0}.0/24
          gateway: ${PLACARD_NETWORK:-10.213.0}.1
          # Other containers get their addresses from here, so none can take the proxy's.
          ip_range: ${PLACARD_NETWORK:-10.213.0}.128/25

volumes:
  data:
  backups:
  certificates:
