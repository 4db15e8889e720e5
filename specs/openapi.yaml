openapi: 3.1.0
info:
  title: fixhunt
  version: "1"
  description: >-
    The JSON API of `fixhunt serve`. Bodies are `application/json`, of at most 256 KiB. A request with a foreign `Host`
    or `Origin` gets 403. On a hosted server, starting a job and changing a status need an access code.
  license: { name: MIT, identifier: MIT }
servers: [{ url: "http://127.0.0.1:7077" }]
security: [{}, { code: [] }, { session: [] }]

paths:
  /api/health:
    get:
      summary: Whether the server and its store answer
      responses:
        "200":
          description: They do.
          content:
            application/json:
              schema:
                type: object
                required: [ok, readOnly]
                properties: { ok: { const: true }, readOnly: { type: boolean } }
        default: &error { $ref: "#/components/responses/Error" }

  /api/session:
    get:
      summary: What the caller can do here
      responses:
        "200":
          description: The session.
          content: { application/json: { schema: { $ref: "result.schema.json#/definitions/Session" } } }
        default: *error
    post:
      summary: Exchange an access code for a cookie
      description: After five wrong codes in a minute, an address gets 429.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [code], properties: { code: { type: string } }, additionalProperties: false }
      responses: { "204": { description: The cookie is set. }, default: *error }
    delete:
      summary: End the session, and drop its cookie
      responses: { "204": { description: Done. }, default: *error }

  /api/tools:
    get:
      summary: The linters, at their pinned versions
      responses:
        "200":
          description: The linters.
          content:
            application/json:
              schema:
                type: object
                required: [tools]
                properties:
                  tools:
                    type: array
                    items:
                      type: object
                      required: [id, version, language]
                      properties: { id: { type: string }, version: { type: string }, language: { type: string } }
        default: *error

  /api/tools/{id}/rules:
    parameters: [&id { name: id, in: path, required: true, schema: { type: string } }]
    get:
      summary: The rules that can be hunted
      description: The first call installs the linter, and so needs what a job needs.
      responses:
        "200":
          description: The rules.
          content: { application/json: { schema: { $ref: "result.schema.json#/definitions/RuleListing" } } }
        default: *error

  /api/runs:
    get:
      summary: The latest 30 runs that the caller may see
      parameters: [{ name: before, in: query, description: Only runs with a lower id., schema: { type: integer } }]
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: object
                required: [runs]
                properties: { runs: { type: array, items: &run { $ref: "result.schema.json#/definitions/Run" } } }
        default: *error
    post:
      summary: Queue a hunt, check, sweep or scan
      description: A full queue gives 429, and a read-only server 503.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: request.schema.json } } }
      responses:
        "201": &queued
          description: The new run.
          content: { application/json: { schema: *run } }
        default: *error

  /api/runs/{id}:
    parameters: [&number { name: id, in: path, required: true, schema: { type: integer } }]
    get:
      summary: A run, with all that it has found so far
      description: Someone else's private run gives 404.
      responses:
        "200":
          description: The run.
          content:
            application/json:
              schema:
                type: object
                required: [run, stats, findings, breaks, rules, replays]
                properties:
                  run: *run
                  stats: { $ref: "result.schema.json#/definitions/Stats" }
                  findings: &findings { type: array, items: &finding { $ref: "result.schema.json#/definitions/Finding" } }
                  breaks: { type: array, items: { $ref: "result.schema.json#/definitions/Break" } }
                  rules: { type: array, items: { $ref: "result.schema.json#/definitions/RuleOutcome" } }
                  replays: { type: array, items: { $ref: "result.schema.json#/definitions/Replay" } }
                  verdict: { $ref: "result.schema.json#/definitions/Verdict" }
                  detail: { type: string, description: "Explains the verdict. For `unreached`, it names the lines that never ran." }
                  report: { $ref: "result.schema.json#/definitions/ScanReport" }
        default: *error

  /api/runs/{id}/events:
    parameters: [*number]
    get:
      summary: A run's events, from its start or from where a stream broke off
      description: >-
        The data of each message is an `Entry` of result.schema.json. An event named `run` carries the `Run` whenever
        it changes. The stream ends after one whose state is neither `queued` nor `running`.
      parameters:
        - { name: Last-Event-ID, in: header, schema: { type: integer } }
        - { name: after, in: query, description: "The same, for a first connection.", schema: { type: integer } }
      responses:
        "200": { description: Server-sent events., content: { text/event-stream: { schema: { type: string } } } }
        default: *error

  /api/runs/{id}/cancel:
    parameters: [*number]
    post:
      summary: Stop one's own job, keeping what it has confirmed
      responses: { "202": { description: It is stopping. }, default: *error }

  /api/findings:
    get:
      summary: Stored findings, grouped by cause, 40 groups a page
      parameters:
        - { name: tool, in: query, description: "`id` or `id@version`.", schema: { type: string } }
        - { name: rule, in: query, schema: { type: string } }
        - { name: from, in: query, description: The findings that ship with fixhunt instead., schema: { const: bank } }
        - { name: group, in: query, schema: { type: string } }
        - { name: rank, in: query, schema: { enum: [likely, contrived, intended] } }
        - { name: kind, in: query, schema: { enum: [behaviour, syntax, crash, fixpoint] } }
        - name: status
          in: query
          description: By default all but dismissed.
          schema: { enum: [new, reported, dismissed, all] }
        - { name: q, in: query, description: "Words in the rule, message, hazards or program.", schema: { type: string } }
        - { name: page, in: query, schema: { type: integer, minimum: 1 } }
      responses:
        "200":
          description: Best first.
          content:
            application/json:
              schema:
                type: object
                required: [groups, total, page, pages]
                properties:
                  groups:
                    type: array
                    items:
                      type: object
                      required: [id, rules, findings]
                      properties: { id: { type: string }, rules: { type: array, items: { type: string } }, findings: *findings }
                  total: { type: object, properties: { groups: { type: integer }, findings: { type: integer } } }
                  page: { type: integer }
                  pages: { type: integer }
        default: *error

  /api/findings/{id}:
    parameters: [*id]
    get:
      summary: One finding
      responses:
        "200": &one
          description: The finding.
          content: { application/json: { schema: *finding } }
        default: *error

  /api/findings/{id}/status:
    parameters: [*id]
    put:
      summary: Set the status of the finding's cause, in every version of its linter
      description: "`reported` needs a `link`."
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "result.schema.json#/definitions/Status" } } }
      responses: { "200": *one, default: *error }

  /api/findings/{id}/rerun:
    parameters: [*id]
    post:
      summary: Queue a replay of the finding on its own version of the linter
      responses: { "201": *queued, default: *error }

components:
  securitySchemes:
    code: { type: http, scheme: bearer, description: One of FIXHUNT_ACCESS_CODES. }
    session: { type: apiKey, in: cookie, name: fixhunt_session }
  responses:
    Error:
      description: The cause, in words.
      content:
        application/json:
          schema: { type: object, required: [error], properties: { error: { type: string } } }
