name: Polyform
description: Fuzz the implementations of a function against each other, and report where they disagree
branding:
  icon: git-pull-request
  color: purple

# The fuzz settings have no default: the Action could not tell one from a value that the workflow
# gave, so it would override polyform.toml.
inputs:
  working-directory:
    description: Where to look for polyform.toml, from the workspace. Parent folders are searched too
  config:
    description: The path of polyform.toml, from working-directory
  changed:
    description: Whether to check every function that the pull request changes. It needs no polyform.toml
    default: "false"
  tests:
    description: With changed, the command that runs the project's tests. Empty means that Polyform finds it
  function:
    description: The functions to fuzz, one a line. All of them by default
  cases:
    description: Cases for each function. Empty means the value in polyform.toml
  seed:
    description: A whole number, or "random". Empty means the value in polyform.toml
  time:
    description: A time budget such as 10m. Without cases, the run lasts that long
  jobs:
    description: How many harness processes run at once
  shard:
    description: This job's part of the cases, such as 2/4. A later step with reports merges the parts
  explore:
    description: Mutated inputs for each function. Empty means the value in polyform.toml
  against:
    description: A git revision whose code joins the comparison, fetched if the checkout lacks it. Without it, changed finds the base
  allow:
    description: What saved comparisons and changed functions may do, one to a line. Any of network, programs, write=PATH and all
  coverage:
    description: Whether to measure which lines the run reached. Empty means the value in polyform.toml
  cache:
    description: Whether to keep the inputs that showed something new in GitHub's cache, for later runs to start from
    default: "false"
  reports:
    description: A folder of downloaded shard artifacts, from the workspace. Merges them and runs nothing
  github-token:
    description: The token that writes the comment. The harness and the checks are not given it
    default: ${{ github.token }}
  comment:
    description: Whether to comment on the pull request
    default: "true"
  upload-artifact:
    description: Whether to upload the counterexamples and the report
    default: "true"
  fail-on-findings:
    description: Whether findings fail the step, and changes of which none could be compared. A failed check, a failed conformance case and an error always do
    default: "true"
  artifact-name:
    description: The artifact's name. By default unique to the job, its matrix entry and the configuration
  label:
    description: Tells apart the calls of a reusable workflow, so that each has its own comment and artifact
  matrix:
    description: Tells the entries of a matrix apart. Leave it unset
    default: ${{ toJSON(matrix) }}
  job-workflow:
    description: Tells whether the job is in a reusable workflow. Leave it unset
    default: ${{ job.workflow_ref }}

outputs:
  result:
    description: passed, failed or error
  findings:
    description: How many findings are unresolved
  seed:
    description: The seed that was used
  report:
    description: The path of the JSON report
  artifact-url:
    description: The artifact's address, or empty if there is none
  comment-url:
    description: The comment's address, or empty if there is none

runs:
  using: node24
  main: dist/action/index.js
