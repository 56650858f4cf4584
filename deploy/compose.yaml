name: tavlino

x-service: &service
  restart: unless-stopped
  # `nice` does not reach across containers. These weights matter only when the CPU is short.
  cpu_shares: 1024
  logging:
    driver: local

x-tavlino: &tavlino
  <<: *service
  image: tavlino
  pull_policy: never
  # Reaps the engine's processes.
  init: true
  stop_grace_period: 40s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://tavlino@postgresql/tavlino
    # Apart from the address, in which some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?must be set in .env}
    REDIS_URL: redis://redis/0
    TAVLINO_PROXIES: 172.29.0.0/24
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  proxy:
    <<: *service
    image: nginx:1.28
    ports: ["80:80", "443:443"]
    ulimits:
      nofile: 65536
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/site.conf:/etc/nginx/site.conf:ro
      - ./certificates:/etc/nginx/certificates:ro
      - ./acme:/var/www/acme:ro
    depends_on: [web]

  web:
    <<: *tavlino
    deploy:
      replicas: 2

  timers:
    <<: *tavlino
    command: worker timers

  play:
    <<: *tavlino
    command: worker play
    cpu_shares: 512

  advice:
    <<: *tavlino
    command: worker advice
    cpu_shares: 256

  review:
    <<: *tavlino
    command: worker review
    cpu_shares: 64

  beat:
    <<: *tavlino
    command: beat

  migrate:
    <<: *tavlino
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: migrate
    restart: "no"
    depends_on:
      postgresql:
        condition: service_healthy

  postgresql:
    <<: *service
    image: postgres:15
    command: -c max_connections=200
    shm_size: 256mb
    environment:
      POSTGRES_USER: tavlino
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgresql:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tavlino
      interval: 2s
      retries: 30

  # It holds nothing that must survive a restart.
  redis:
    <<: *service
    image: redis:7
    command: ["--save", ""]
    healthcheck:
      test: redis-cli ping
      interval: 2s
      retries: 30

networks:
  default:
    # Without it, Docker relays IPv6 visitors from one address, and they share its rate limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.29.0.0/24
        - subnet: fd74:6176:6c69::/64

volumes:
  postgresql:
