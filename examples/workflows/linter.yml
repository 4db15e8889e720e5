# For a linter's repository, here laid out as ruff's is. It fails a pull request that brings a new bug to a fix.
# It checks the rules whose source changed, and those on a line such as "fixhunt: UP018,UP032" in the description.
name: Fixes
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]

permissions:
  contents: read

jobs:
  fixhunt:
    runs-on: ubuntu-24.04
    permissions:
      # upload-sarif needs this in a private repository.
      actions: read
      contents: read
      security-events: write
    steps:
      # This is the merge commit, so its first parent is the base.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Build the pull request
        run: |
          cargo build --bin ruff
          cp target/debug/ruff "$RUNNER_TEMP/ruff-head"

      - name: Choose the rules
        id: rules
        env:
          BODY: ${{ github.event.pull_request.body }}
        run: |
          touched=$(git diff --name-only HEAD^ HEAD -- crates/ruff_linter/src/rules | sed 's|.*/||; s|\.rs$||; s|_|-|g')
          listed=$(sed -n 's/^fixhunt://p' <<<"$BODY")
          rules=$("$RUNNER_TEMP/ruff-head" rule --all --output-format json | jq -r --arg wanted "$touched $listed" '
            [$wanted | splits("[\\s,]+")] as $names
            | map(select((.fix | test("not available") | not) and IN(.name, .code; $names[])) | .code)
            | join(",")')
          echo "Rules to check: ${rules:-none}"
          echo "rules=$rules" >>"$GITHUB_OUTPUT"

      - name: Build the base
        if: steps.rules.outputs.rules != ''
        run: |
          git switch --detach HEAD^
          cargo build --bin ruff
          cp target/debug/ruff "$RUNNER_TEMP/ruff-base"
          git switch --detach -

      - uses: YOUR-OWNER/fixhunt@YOUR-REF
        id: fixhunt
        if: steps.rules.outputs.rules != ''
        with:
          command: sweep
          target: ruff
          bin: ${{ runner.temp }}/ruff-head
          against: ${{ runner.temp }}/ruff-base
          rules: ${{ steps.rules.outputs.rules }}
          fail-on: new
          args: |
            --programs=2000
            --time=30

      # An incomplete run is not uploaded, as that would close the alerts that it did not reach.
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && contains(fromJSON('["0", "1"]'), steps.fixhunt.outputs.exit-code) }}
        with:
          sarif_file: ${{ steps.fixhunt.outputs.sarif }}
          category: fixhunt
