# Pegwise and its PostgreSQL, for a reverse proxy on this machine. Put the settings in a file named .env beside it.
name: pegwise

services:
  pegwise:
    build: ..
    command: ["serve", "--host", "0.0.0.0", "--workers", "2"]
    env_file: .env
    environment:
      PEGWISE_PUBLIC_URL: ${PEGWISE_PUBLIC_URL:?set it in .env, like https://pegwise.example.org}
      PEGWISE_DATABASE_URL: postgres://pegwise@postgres/pegwise
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      # What comes through the published port seems to come from the network's gateway.
      PEGWISE_TRUSTED_PROXIES: 172.28.88.1
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: pegwise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "pegwise"]
      interval: 5s
      retries: 12
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.88.0/24
          gateway: 172.28.88.1

volumes:
  data:
  postgres:
