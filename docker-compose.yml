# Hexfront on PostgreSQL and Redis. docs/hosting.md says what to put in .env.

x-service: &service
  restart: unless-stopped
  # Docker's own default keeps logs until the disk is full.
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "5"}

x-hexfront: &hexfront
  <<: *service
  build: .
  init: true
  environment:
    DATABASE_URL: postgresql://hexfront:${POSTGRES_PASSWORD:?set it in .env}@postgres/hexfront
    REDIS_URL: redis://redis:6379/0
    HEXFRONT_SECRET_KEY: ${HEXFRONT_SECRET_KEY:?set it in .env}
    HEXFRONT_URL: ${HEXFRONT_URL:-}
    HEXFRONT_SIGNUP: ${HEXFRONT_SIGNUP:-}
    HEXFRONT_PROXIES: ${HEXFRONT_PROXIES:-}
    HEXFRONT_THROTTLE: ${HEXFRONT_THROTTLE:-}
    HEXFRONT_MAIL_FROM: ${HEXFRONT_MAIL_FROM:-}
    HEXFRONT_WEBHOOK_HOSTS: ${HEXFRONT_WEBHOOK_HOSTS:-}
    HEXFRONT_PUSH_HOSTS: ${HEXFRONT_PUSH_HOSTS:-}
    HEXFRONT_DISCORD_ID: ${HEXFRONT_DISCORD_ID:-}
    HEXFRONT_DISCORD_SECRET: ${HEXFRONT_DISCORD_SECRET:-}
    EMAIL_URL: ${EMAIL_URL:-}
  # It holds the backups, and is the folder that commands run in.
  volumes:
    - data:/data
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-worker-check: &worker-check
  interval: 2m
  timeout: 30s
  start_period: 1m

services:
  migrate:
    <<: *hexfront
    command: hexfront migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *hexfront
    command: >-
      granian --interface wsgi --host 0.0.0.0 --port 8000 --workers 2 --blocking-threads 8
      --respawn-failed-workers hexfront.wsgi:application
    ports:
      - "${HEXFRONT_LISTEN:-127.0.0.1:8000}:8000"
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.urlopen("http://127.0.0.1:8000/healthz")
      interval: 30s
      timeout: 15s

  worker:
    <<: *hexfront
    command: celery --app hexfront worker --concurrency 2 --queues sweep,battles
    healthcheck:
      <<: *worker-check
      test: celery --app hexfront inspect ping --timeout 10 --destination celery@$$(hostname)

  # Apart from the battles, which must not wait for a slow mail server.
  notices:
    <<: *hexfront
    command: celery --app hexfront worker --concurrency 2 --queues notices --hostname notices@%h
    healthcheck:
      <<: *worker-check
      test: celery --app hexfront inspect ping --timeout 10 --destination notices@$$(hostname)

  # Apart from the battles, which must not wait for ten thousand runs.
  forecasts:
    <<: *hexfront
    command: celery --app hexfront worker --concurrency 2 --queues forecasts --hostname forecasts@%h
    healthcheck:
      <<: *worker-check
      test: celery --app hexfront inspect ping --timeout 10 --destination forecasts@$$(hostname)

  beat:
    <<: *hexfront
    command: celery --app hexfront beat
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          import json, urllib.request as r;
          page = r.urlopen(r.Request("http://web:8000/healthz", headers={"Host": "localhost"}));
          assert json.load(page)["sweep"] == "running"
      interval: 1m
      timeout: 15s
      start_period: 1m

  postgres:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: hexfront
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username hexfront
      interval: 5s
      retries: 20

  # It keeps nothing on disk: the database is the record of work, and the sweep resends it.
  redis:
    <<: *service
    image: redis:7
    command: redis-server --save ""
    healthcheck:
      test: redis-cli ping
      interval: 5s
      retries: 20

  # With COMPOSE_PROFILES=https in .env. It gets and renews the certificate for HEXFRONT_URL.
  caddy:
    <<: *service
    image: caddy:2
    profiles: [https]
    command: sh /etc/caddy/run web:8000
    environment:
      HEXFRONT_URL: ${HEXFRONT_URL:-}
      HEXFRONT_CDN: ${HEXFRONT_CDN:-}
    networks: [default, public]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./proxy:/etc/caddy:ro
      - caddy:/data
    depends_on:
      - web

networks:
  # Without IPv6 here, Docker relays all IPv6 visitors from one address, with one limit of rate.
  public:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6b:1c4e:9a27::/64

volumes:
  caddy:
  data:
  postgres:
