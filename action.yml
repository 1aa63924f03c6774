name: Poise review
description: Reviews the design of a pull request, and keeps one comment on it up to date.
branding: { icon: git-pull-request, color: purple }

inputs:
  dir:
    description: The folder to review, from the workspace's root.
    default: "."
  config:
    description: A config file to read instead of poise.yaml.
    default: ""
  post:
    description: Whether to comment. The job summary and the annotations are written either way.
    default: "true"
  fail:
    description: Whether CHANGES-REQUESTED fails the step. A failure of the review itself always does.
    default: "true"
  token:
    description: A token that may comment on the pull request.
    default: ${{ github.token }}

outputs:
  decision:
    description: APPROVED, TECH-DEBT, CHANGES-REQUESTED or FAILED.
    value: ${{ steps.review.outputs.decision }}
  cli:
    description: The built command line, for later steps to run with `node`.
    value: ${{ steps.build.outputs.cli }}

# Inputs and the event reach the scripts only as variables, so that no branch name can become code.
runs:
  using: composite
  steps:
    - name: Build Poise
      id: build
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        # The build tools are development dependencies.
        NODE_ENV: development
      run: |
        if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(+!(a > 22 || (a === 22 && b >= 12) || (a === 20 && b >= 19)))'; then
          echo "::error::Poise needs Node 20.19, or 22.12 or later. Run actions/setup-node before it."
          exit 2
        fi
        npm run -s setup
        npm run -s build -- --no-types
        node -p '"cli=" + path.resolve("packages/orchestrator/dist/cli.js")' >> "$GITHUB_OUTPUT"

    - name: Fetch what the checkout lacks
      shell: bash
      env:
        DIR: ${{ inputs.dir }}
        BASE: ${{ github.event.pull_request.base.ref || github.event.repository.default_branch }}
        HEAD: ${{ github.event.pull_request.head.sha }}
      run: |
        has() { git -C "$DIR" cat-file -e "$1^{commit}" 2> /dev/null; }
        options=(--quiet --no-tags --no-recurse-submodules)
        refs=()
        if [ -n "$BASE" ] && ! has "refs/remotes/origin/$BASE"; then refs+=("+refs/heads/$BASE:refs/remotes/origin/$BASE"); fi
        if [ -n "$HEAD" ] && ! has "$HEAD"; then refs+=("$HEAD"); fi
        if [ "$(git -C "$DIR" rev-parse --is-shallow-repository 2> /dev/null)" = true ]; then
          options+=(--unshallow)
          refs+=("$(git -C "$DIR" rev-parse HEAD)")
        fi
        if [ "${#refs[@]}" -gt 0 ] && ! GIT_TERMINAL_PROMPT=0 git -C "$DIR" fetch "${options[@]}" origin "${refs[@]}"; then
          echo "::warning::Poise could not fetch the history. Check out with fetch-depth: 0."
        fi

    - name: Review
      id: review
      shell: bash
      env:
        CLI: ${{ steps.build.outputs.cli }}
        DIR: ${{ inputs.dir }}
        CONFIG: ${{ inputs.config }}
        POST: ${{ inputs.post }}
        FAIL: ${{ inputs.fail }}
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        for switch in "$POST" "$FAIL"; do
          if [ "$switch" != true ] && [ "$switch" != false ]; then
            echo "::error::The inputs post and fail take true or false."
            exit 2
          fi
        done
        arguments=(review)
        if [ -n "$CONFIG" ]; then arguments+=("--config=$CONFIG"); fi
        if [ "$POST" = true ]; then arguments+=(--post); fi
        status=0
        node "$CLI" "${arguments[@]}" -- "$DIR" || status=$?
        # Node exits with 1 on a crash too, so the decision must be there.
        if [ "$status" = 1 ] && [ "$FAIL" = false ] && grep -qx decision=CHANGES-REQUESTED "$GITHUB_OUTPUT"; then status=0; fi
        exit "$status"
