# A server and two workers on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) and your providers' keys in .env.
x-driftgate: &driftgate
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    DRIFTGATE_DATABASE_URL: postgresql://driftgate:${POSTGRES_PASSWORD:?Set it in .env}@postgres/driftgate
    DRIFTGATE_REDIS_URL: redis://redis
    DRIFTGATE_PUBLIC_URL: ${DRIFTGATE_PUBLIC_URL:-http://127.0.0.1:8420}
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  server:
    <<: *driftgate
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports: ["127.0.0.1:8420:8420"]
    volumes: ["data:/data"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8420/healthz')"]
      interval: 10s

  worker:
    <<: *driftgate
    command: [worker]
    deploy: {replicas: 2}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: driftgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, driftgate]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  data:
  postgres:
