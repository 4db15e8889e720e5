# Any Debian image with Node 20.19 or later and npm.
ARG BASE=docker.io/library/node:22-bookworm-slim
ARG GO=docker.io/library/golang:1.26-bookworm
ARG MAMBA=docker.io/mambaorg/micromamba:2

FROM ${GO} AS go
FROM ${MAMBA} AS mamba

FROM ${BASE} AS system
# pip installs ruff and clang-tidy. Scanned projects often test with pytest or make.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      bubblewrap ca-certificates g++ git make python3 python3-pip python3-pytest python3-venv rubocop ruby ruby-rspec tini \
 && rm -rf /var/lib/apt/lists/*
# golangci-lint needs Go, and comes from conda-forge.
COPY --from=go /usr/local/go /usr/local/go
COPY --from=mamba /bin/micromamba /usr/local/bin/micromamba

FROM ${BASE} AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
# The `prepare` script needs the sources, and every native dependency comes prebuilt.
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build \
 && mkdir /app \
 && npm pack --ignore-scripts --pack-destination /tmp \
 && tar --extract --file /tmp/fixhunt-*.tgz --strip-components 1 --directory /app \
 && npm prune --omit dev --ignore-scripts --no-audit --no-fund \
 && mv node_modules /app \
 && chmod +x /app/dist/fixhunt.cjs

FROM system
COPY --from=build /app /app
# The cache is not on the volume, so that a new image brings its own linters.
ENV FIXHUNT_HOME=/data FIXHUNT_CACHE=/var/cache/fixhunt FIXHUNT_HOST=0.0.0.0 PORT=7077
RUN (getent passwd 1000 || useradd --uid 1000 --create-home fixhunt) \
 && install --directory --owner 1000 --group 1000 "$FIXHUNT_HOME" "$FIXHUNT_CACHE" \
 && ln --symbolic /app/dist/fixhunt.cjs /usr/local/bin/fixhunt
USER 1000:1000
RUN npm_config_cache=/tmp/npm PIP_NO_CACHE_DIR=1 MAMBA_ROOT_PREFIX=/tmp/mamba fixhunt tools install \
 && rm -rf /tmp/npm /tmp/mamba
WORKDIR /data
VOLUME /data
EXPOSE 7077
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# tini passes signals on, and reaps what a killed job leaves behind.
ENTRYPOINT ["tini", "--", "fixhunt"]
CMD ["serve"]
