# See docs/deploying.md.
services:
  - type: web
    name: fixhunt
    runtime: docker
    dockerfilePath: ./Dockerfile
    # A disk needs a paid plan, and a hunt can take more than the smallest one's 512 MB.
    plan: standard
    healthCheckPath: /api/health
    disk:
      name: fixhunt-data
      mountPath: /data
      sizeGB: 1
    envVars:
      - key: FIXHUNT_ACCESS_CODES
        generateValue: true
      - key: FIXHUNT_FALLBACK_SANDBOX
        value: nebius
      - key: NEBIUS_API_KEY
        sync: false
      - key: NEBIUS_PROJECT_ID
        sync: false
