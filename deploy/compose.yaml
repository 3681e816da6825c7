# Two replicas behind nginx, at http://127.0.0.1:8080. Run: docker compose --file deploy/compose.yaml up --build
name: hitbox

x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  # Hitbox starts a process for each.
  cpus: 2
  mem_limit: 4500m
  stop_grace_period: 30s

services:
  hitbox-a: *replica
  hitbox-b: *replica
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      hitbox-a:
        condition: service_healthy
      hitbox-b:
        condition: service_healthy
