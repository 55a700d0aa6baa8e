name: driftgate test
description: Runs an Agent's Evals on the code of a pull request, and writes the report to the job's summary.

inputs:
  files:
    description: The manifest files or folders, one to a line.
    required: true
  url:
    description: The driftgate server. Without it, the Evals run in the job alone, on the job's own keys.
    default: ""
  token:
    description: An operator's token.
    default: ""
  python:
    description: The application's Python, which runs an `endpoint.function`.
    default: python
  endpoint:
    description: A preview address to call in place of the Agent's own endpoint.
    default: ""
  fail-fast:
    description: Whether to stop a run once it cannot pass.
    default: "false"

outputs:
  markdown:
    description: The path of the report as Markdown.
    value: ${{ steps.test.outputs.markdown }}
  junit:
    description: The path of the report as JUnit XML.
    value: ${{ steps.test.outputs.junit }}

runs:
  using: composite
  steps:
    # The CLI gets a Python and an environment of its own, and the application's stay as they are.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - name: Install driftgate
      shell: bash
      env:
        CLI_PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$CLI_PYTHON" -m venv "$RUNNER_TEMP/driftgate"
        "$RUNNER_TEMP/driftgate/bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - id: test
      name: Run the Evals
      shell: bash
      env:
        INPUT_FILES: ${{ inputs.files }}
        INPUT_URL: ${{ inputs.url }}
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_PYTHON: ${{ inputs.python }}
        INPUT_ENDPOINT: ${{ inputs.endpoint }}
        INPUT_FAIL_FAST: ${{ inputs.fail-fast }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/driftgate-report.XXXXXX")
        printf 'markdown=%s\njunit=%s\n' "$reports/report.md" "$reports/report.xml" >> "$GITHUB_OUTPUT"
        options=(--python "$INPUT_PYTHON" --markdown "$reports/report.md" --junit "$reports/report.xml")

        while read -r file; do
          if [ -n "$file" ]; then options+=(--file "$file"); fi
        done <<< "$INPUT_FILES"
        if [ -n "$INPUT_ENDPOINT" ]; then options+=(--endpoint "$INPUT_ENDPOINT"); fi
        if [ "$INPUT_FAIL_FAST" = true ]; then options+=(--fail-fast); fi
        if [ -n "$INPUT_URL" ]; then
          export DRIFTGATE_URL="$INPUT_URL" DRIFTGATE_TOKEN="$INPUT_TOKEN"
          options+=(--server)
        fi

        status=0
        "$RUNNER_TEMP/driftgate/bin/driftgate" test "${options[@]}" || status=$?

        if [ -f "$reports/report.md" ]; then
          cat "$reports/report.md"
        else
          echo "### driftgate gave no result"
          echo "It exited with $status. The step's log says why."
        fi >> "$GITHUB_STEP_SUMMARY"
        exit "$status"
