name: fixhunt
description: Finds linter autofixes that change what a program does. Needs a Linux runner with Node 20.19 or later.

inputs:
  command:
    description: hunt, sweep, check or scan
    required: true
  target:
    description: The rule for hunt and check, the linter for sweep, or the folder for scan
    required: true
  bin:
    description: The path of a build of the linter to test
  against:
    description: A version or the path of a build to compare with
  rules:
    description: For sweep and scan, rule ids or globs, separated by commas
  baseline:
    description: A file of accepted findings
  fail-on:
    description: For hunt and sweep, any or new
  args:
    description: Further arguments, one on each line

outputs:
  sarif:
    description: The path of the SARIF file, which is written even when the step fails
    value: ${{ steps.run.outputs.sarif }}
  exit-code:
    description: 0 passed, 1 found a bug, 2 could not start, 3 could not judge
    value: ${{ steps.run.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Allow the sandbox
      shell: bash
      run: |
        if ! command -v bwrap >/dev/null; then
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
        fi
        # Ubuntu 24.04 gives user namespaces only to programs with an AppArmor profile.
        if [ "$(sysctl -n kernel.apparmor_restrict_unprivileged_userns 2>/dev/null)" = 1 ]; then
          echo 'abi <abi/4.0>, profile fixhunt-bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' |
            sudo tee /etc/apparmor.d/fixhunt-bwrap
          sudo apparmor_parser -r /etc/apparmor.d/fixhunt-bwrap
        fi

    - name: Install fixhunt
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        [ -f dist/fixhunt.cjs ] || npm ci --include=dev --no-audit --no-fund

    - name: Name the cache
      id: cache
      shell: bash
      env:
        BUILDS: ${{ inputs.target }} ${{ inputs.against }} ${{ inputs.args }}
      run: |
        key=$(cat "$GITHUB_ACTION_PATH"/tools/*.json - <<<"$BUILDS $(node --version)" | sha256sum)
        echo "key=${key:0:32}" >>"$GITHUB_OUTPUT"

    - name: Cache the linters
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/fixhunt-cache/tools
        key: fixhunt-${{ runner.os }}-${{ runner.arch }}-${{ steps.cache.outputs.key }}

    - name: Run fixhunt
      id: run
      shell: bash
      env:
        FIXHUNT_CACHE: ${{ runner.temp }}/fixhunt-cache
        FIXHUNT_HOME: ${{ runner.temp }}/fixhunt-home
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_BIN: ${{ inputs.bin }}
        INPUT_AGAINST: ${{ inputs.against }}
        INPUT_RULES: ${{ inputs.rules }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGS: ${{ inputs.args }}
      run: |
        case "$INPUT_COMMAND" in
          hunt | sweep | check | scan) ;;
          *) echo "::error::The command must be hunt, sweep, check or scan."; exit 2 ;;
        esac
        sarif="$(mktemp -d "$RUNNER_TEMP/fixhunt.XXXXXX")/fixhunt.sarif"
        args=("$INPUT_COMMAND" "$INPUT_TARGET" --sarif "$sarif" --summary "$GITHUB_STEP_SUMMARY")
        [ -z "$INPUT_BIN" ] || args+=("--bin=$INPUT_BIN")
        [ -z "$INPUT_AGAINST" ] || args+=("--against=$INPUT_AGAINST")
        [ -z "$INPUT_RULES" ] || args+=("--rules=$INPUT_RULES")
        [ -z "$INPUT_BASELINE" ] || args+=("--baseline=$INPUT_BASELINE")
        [ -z "$INPUT_FAIL_ON" ] || args+=("--fail-on=$INPUT_FAIL_ON")
        while IFS= read -r line; do
          [ -z "$line" ] || args+=("$line")
        done <<<"$INPUT_ARGS"

        # The runner must not take a program's output for a workflow command.
        token=$(node -p 'crypto.randomUUID()')
        echo "::stop-commands::$token"
        status=0
        node "$GITHUB_ACTION_PATH/dist/fixhunt.cjs" "${args[@]}" 2>&1 || status=$?
        echo "::$token::"

        [ ! -f "$sarif" ] || echo "sarif=$sarif" >>"$GITHUB_OUTPUT"
        echo "exit-code=$status" >>"$GITHUB_OUTPUT"
        exit "$status"
