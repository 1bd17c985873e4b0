name: smallprint
description: Builds and checks a site of legal notices, and puts the redline in the job's summary.

inputs:
  content:
    description: The folder of notices.
    default: content
  output:
    description: Where the site goes.
    default: site
  config:
    description: The configuration, in place of _site.yml in the content.
  templates:
    description: The folder of templates, if it is not Templates.
  base-url:
    description: The address that the site is published at.
  as-of:
    description: The day whose versions are in force, if it is not today in UTC.
  strict:
    description: With true, warnings fail.
    default: "false"
  committed:
    description: With true, nothing is written, and a committed site that is stale fails.
    default: "false"
  compare-with:
    description: >-
      The commit, branch or tag that the redline starts from. By default, the one that a pull request is merged into.
      If it is empty, there is no redline.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: The differences that fail, as in smallprint diff --fail-on. If it is empty, none does.
  archive:
    description: The URL of an archive from make dist. If it is empty, smallprint is compiled on the runner.
  sha256:
    description: The SHA-256 of that archive.
  typst:
    description: The version of Typst to install for PDFs, such as 0.15.1. If it is empty, none is.

outputs:
  redline:
    description: A folder with the redlines as HTML. Empty if nothing was compared.
    value: ${{ steps.redline.outputs.folder }}

runs:
  using: composite
  steps:
    - name: Name the binary
      id: binary
      shell: bash
      run: '"$GITHUB_ACTION_PATH/install.sh" name'
      env:
        ARCHIVE: ${{ inputs.archive }}
        SHA256: ${{ inputs.sha256 }}

    - id: cache
      uses: actions/cache/restore@v6
      with:
        key: ${{ steps.binary.outputs.key }}
        path: ${{ steps.binary.outputs.folder }}

    - name: Install smallprint
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/install.sh" install'
      env:
        ARCHIVE: ${{ inputs.archive }}
        SHA256: ${{ inputs.sha256 }}

    # Saved at once, so that a job whose check fails keeps the binary too.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        key: ${{ steps.binary.outputs.key }}
        path: ${{ steps.binary.outputs.folder }}

    - name: Install Typst
      if: inputs.typst != ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/install.sh" typst'
      env:
        TYPST: ${{ inputs.typst }}

    - name: Build
      id: build
      shell: bash
      run: '"$GITHUB_ACTION_PATH/site.sh" build'
      env:
        CONTENT: ${{ inputs.content }}
        OUTPUT: ${{ inputs.output }}
        CONFIG: ${{ inputs.config }}
        TEMPLATES: ${{ inputs.templates }}
        BASE_URL: ${{ inputs.base-url }}
        AS_OF: ${{ inputs.as-of }}
        STRICT: ${{ inputs.strict }}
        COMMITTED: ${{ inputs.committed }}

    - name: Check
      shell: bash
      run: '"$GITHUB_ACTION_PATH/site.sh" check'
      env:
        CONTENT: ${{ inputs.content }}
        OUTPUT: ${{ inputs.output }}
        STRICT: ${{ inputs.strict }}

    # Reviewers want the redline even when the check has failed.
    - name: Compare
      id: redline
      if: ${{ !cancelled() && steps.build.outcome == 'success' && inputs.compare-with != '' }}
      shell: bash
      run: '"$GITHUB_ACTION_PATH/site.sh" compare'
      env:
        CONTENT: ${{ inputs.content }}
        OUTPUT: ${{ inputs.output }}
        CONFIG: ${{ inputs.config }}
        TEMPLATES: ${{ inputs.templates }}
        BASE_URL: ${{ inputs.base-url }}
        AS_OF: ${{ inputs.as-of }}
        COMPARE_WITH: ${{ inputs.compare-with }}
        PULL_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        FAIL_ON: ${{ inputs.fail-on }}
