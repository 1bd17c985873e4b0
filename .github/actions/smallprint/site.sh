#!/usr/bin/env bash
# The steps of action.yml that run smallprint. Its inputs arrive as variables, in capitals.
#
# usage: site.sh build|check|compare
set -euo pipefail

fail() {
    echo "::error title=smallprint::$1"
    exit 2
}

# Tests an input that is true or false. Anything else is refused, so that a misspelling cannot turn a check off.
is_on() {
    local value=${!1:-false}
    case ${value,,} in
    true) return 0 ;;
    false) return 1 ;;
    *) fail "Set '${1,,}' to true or false." ;;
    esac
}

# Runs `smallprint build` with the site's options, and any others.
run_build() {
    smallprint build "--content=$CONTENT" ${CONFIG:+"--config=$CONFIG"} ${TEMPLATES:+"--templates=$TEMPLATES"} \
        ${BASE_URL:+"--base-url=$BASE_URL"} ${AS_OF:+"--as-of=$AS_OF"} "$@"
}

# The same for the log. Its messages quote the notices, so GitHub is told to obey no command in them.
build_site() {
    local token status=0
    token=$(head -c 32 /dev/urandom | sha256sum | cut -d ' ' -f 1)
    echo "::stop-commands::$token"
    run_build "$@" 2>&1 || status=$?
    echo "::$token::"
    return $status
}

build() {
    local options=("--output=$OUTPUT" --format=github)
    if is_on STRICT; then options+=(--strict); fi
    if is_on COMMITTED; then options+=(--check); fi
    run_build "${options[@]}"
}

check() {
    local options=("--content=$CONTENT" --format=github)
    if is_on STRICT; then options+=(--strict); fi
    smallprint check "${options[@]}" -- "$OUTPUT"
}

# Copies the files of $COMPARE_WITH into a folder. A checkout holds one commit, so the other may have to be fetched.
extract_base() {
    local commit depth=() parents
    # A pull request is checked out as a merge. The event's base can lag behind the commit that it was merged into.
    mapfile -t parents < <(git cat-file -p HEAD | sed -n '/^$/q; s/^parent //p')
    if [ "$COMPARE_WITH" = "${PULL_BASE:-}" ] && [ "${parents[1]:-none}" = "${PULL_HEAD:-}" ]; then
        COMPARE_WITH=${parents[0]}
    fi
    [ "$(git rev-parse --is-shallow-repository)" = false ] || depth=(--depth=1)
    if ! commit=$(git rev-parse --quiet --verify --end-of-options "$COMPARE_WITH^{commit}"); then
        git fetch --quiet --no-tags "${depth[@]}" -- origin "$COMPARE_WITH" ||
            fail "The commit in 'compare-with' could not be fetched. Check its name, or check out with fetch-depth: 0."
        commit=FETCH_HEAD
    fi
    mkdir "$1"
    git archive "$commit" | tar -x -C "$1"
}

# Runs `smallprint diff`, for which a difference is no failure.
report() {
    smallprint diff "$@" || [ $? -eq 1 ]
}

# Adds a heading and a Markdown file to the job's summary. GitHub drops a summary over 1 MiB, and there may be two.
summarize() {
    local limit=450000
    printf '\n# %s\n\n' "$1"
    if [ "$(wc -c <"$2")" -le $limit ]; then
        cat "$2"
    else
        head -c $limit "$2" | sed '$d'
        printf '\n**The redline is cut off here.** Run smallprint diff for the whole of it.\n'
    fi
} >>"$GITHUB_STEP_SUMMARY"

# A draft, an unreleased edit or an upcoming version does not change the wording in force. Reviewers still need it.
summarize_drafts() {
    local AS_OF=2999-12-31
    if ! (cd "$1/base" && build_site --quiet --drafts "--output=$1/old-drafts") >"$1/log" ||
        ! build_site --quiet --drafts "--output=$1/new-drafts" >"$1/log"; then
        cat "$1/log"
        echo "The drafts do not build, so they were not compared. See the log." >"$1/drafts.md"
    else
        report "$1/old-drafts" "$1/new-drafts" --format=markdown >"$1/drafts.md"
        if cmp -s "$1/published.md" "$1/drafts.md"; then return; fi
        report "$1/old-drafts" "$1/new-drafts" --format=html >"$1/redline/upcoming.html"
    fi
    summarize "With drafts and upcoming wording" "$1/drafts.md"
}

compare() {
    local work path
    for path in "$CONTENT" "${CONFIG:-}" "${TEMPLATES:-}"; do
        [[ $path != /* ]] || fail "For a redline, give 'content', 'config' and 'templates' from the repository's top."
    done
    work=$(mktemp -d "$RUNNER_TEMP/smallprint.XXXXXX")
    extract_base "$work/base"
    if [ ! -d "$work/base/$CONTENT" ]; then
        echo "There is no redline: the earlier commit has no notices." >>"$GITHUB_STEP_SUMMARY"
        return
    fi
    if ! (cd "$work/base" && build_site --quiet "--output=$work/old") >"$work/log"; then
        cat "$work/log"
        echo "There is no redline: the earlier commit does not build. See the log." >>"$GITHUB_STEP_SUMMARY"
        [ -z "${FAIL_ON:-}" ] || fail "The earlier commit does not build, so 'fail-on' could not be tested."
        return
    fi
    mkdir "$work/redline"
    report "$work/old" "$OUTPUT" --format=html >"$work/redline/published.html"
    echo "folder=$work/redline" >>"$GITHUB_OUTPUT"
    report "$work/old" "$OUTPUT" --format=markdown >"$work/published.md"
    summarize "What is published" "$work/published.md"
    summarize_drafts "$work"

    local status=0
    [ -z "${FAIL_ON:-}" ] || smallprint diff "$work/old" "$OUTPUT" "--fail-on=$FAIL_ON" >/dev/null || status=$?
    [ $status != 1 ] || echo "::error title=smallprint::A change fails 'fail-on: $FAIL_ON'. See the job's summary."
    return $status
}

case ${1:-} in
build | check | compare) "$1" ;;
*) fail "usage: site.sh build|check|compare" ;;
esac
