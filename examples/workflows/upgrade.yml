# For a project that pins its linter, here as ruff==X.Y.Z in requirements-dev.txt.
# When a pull request changes the pin, it runs the project's tests on the fixes that differ between the two versions.
# The result is in the job summary. It uploads no SARIF, as a pull request shows an alert only on lines that it changes.
name: Linter upgrade
on:
  pull_request:
    paths: [requirements-dev.txt]

permissions:
  contents: read

jobs:
  fixhunt:
    runs-on: ubuntu-24.04
    steps:
      # This is the merge commit, so its first parent is the base.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false

      - name: Read the base's version
        id: base
        shell: bash
        run: |
          pinned() { git show "$1:requirements-dev.txt" | sed -n 's/^ruff *== *\([0-9.]*\).*/\1/p'; }
          before=$(pinned HEAD^)
          after=$(pinned HEAD)
          if [ -z "$before" ] || [ -z "$after" ]; then
            echo "::error::requirements-dev.txt must pin ruff on both branches."
            exit 1
          fi
          [ "$before" = "$after" ] || echo "version=$before" >>"$GITHUB_OUTPUT"

      - name: Install what the tests need
        if: steps.base.outputs.version != ''
        run: |
          python3 -m venv .venv
          .venv/bin/pip install -r requirements-dev.txt

      - uses: YOUR-OWNER/fixhunt@YOUR-REF
        id: fixhunt
        if: steps.base.outputs.version != ''
        with:
          command: scan
          target: .
          against: ${{ steps.base.outputs.version }}
