# Hexfront on PostgreSQL and Redis. docs/hosting.md says what to put in .env.
name: hexfront

x-hexfront: &hexfront
  build: .
  restart: unless-stopped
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
    EMAIL_URL: ${EMAIL_URL:-}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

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
      granian --interface wsgi --host 0.0.0.0 --port 8000
      --workers 2 --blocking-threads 8 hexfront.wsgi:application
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

  # Apart from the battles, which must not wait for a slow mail server.
  notices:
    <<: *hexfront
    command: celery --app hexfront worker --concurrency 2 --queues notices --hostname notices@%h

  # Apart from the battles, which must not wait for ten thousand runs.
  forecasts:
    <<: *hexfront
    command: celery --app hexfront worker --concurrency 2 --queues forecasts --hostname forecasts@%h

  beat:
    <<: *hexfront
    command: celery --app hexfront beat

  postgres:
    image: postgres:15
    restart: unless-stopped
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
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""
    healthcheck:
      test: redis-cli ping
      interval: 5s
      retries: 20

volumes:
  postgres:
