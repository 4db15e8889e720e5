# See docs/deploying.md.
x-fixhunt: &fixhunt
  build: .
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt:
    - no-new-privileges:true
    # bubblewrap creates namespaces, mounts in them, and needs a /proc with nothing masked.
    - seccomp=unconfined
    - apparmor=unconfined
    - systempaths=unconfined

# Each is passed on only if it is set.
x-services: &services
  NEBIUS_API_KEY:
  NEBIUS_PROJECT_ID:
  TAVILY_API_KEY:
  GITHUB_TOKEN:

services:
  server:
    <<: *fixhunt
    ports:
      - "${FIXHUNT_PUBLISH:-127.0.0.1:7077}:7077"
    environment:
      <<: *services
      FIXHUNT_ACCESS_CODES: ${FIXHUNT_ACCESS_CODES:?make one with openssl rand -hex 12}
      FIXHUNT_PUBLIC_URL:
      FIXHUNT_REPO_HOSTS:
      FIXHUNT_DAILY_BUDGET:
      FIXHUNT_QUEUE:
      FIXHUNT_JOBS:
      FIXHUNT_JOB_TIME:
      FIXHUNT_FALLBACK_SANDBOX:
      FIXHUNT_REDIS_URL:
    volumes:
      - data:/data

  redis:
    profiles: [workers]
    image: docker.io/library/redis:7-bookworm
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes"]
    volumes:
      - redis:/data

  worker:
    <<: *fixhunt
    profiles: [workers]
    command: [worker]
    depends_on: [redis]
    environment:
      <<: *services
      FIXHUNT_REDIS_URL: redis://redis:6379
    # The image's check is for the server.
    healthcheck:
      disable: true

volumes:
  data:
  redis:
