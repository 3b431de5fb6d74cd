# shellcheck shell=bash
# Runs checks and totals their results.

steps_directory=$(mktemp -d)
steps_log=$steps_directory/log
trap 'jobs -p | xargs -r kill; rm -rf "$steps_directory"' EXIT
background_steps=()
report=()
passed=0
failed=0
skipped=0

# run_step COMMAND...: continues after a failure, so that one run reports every failure
run_step() {
    record_step "$*" "$@"
}

# start_background_step COMMAND...: runs it at the lowest priority, on the cores that the other steps leave idle
start_background_step() {
    nice -n 19 "$@" >"$steps_directory/${#background_steps[@]}" 2>&1 &
    background_steps+=("$! $*")
}

# Reports each background step, with the time that it ran beyond the other steps
wait_for_background_steps() {
    local index pid name status
    for index in "${!background_steps[@]}"; do
        read -r pid name <<<"${background_steps[index]}"
        local start=$SECONDS
        wait "$pid" && status=0 || status=$?
        step_start=$start record_step "$name (in the background)" replay_output "$steps_directory/$index" "$status"
    done
}

# replay_output FILE STATUS
replay_output() {
    cat "$1"
    return "$2"
}

# record_step NAME COMMAND...
record_step() {
    local name=$1 start=${step_start:-$SECONDS} status=0 result=ok failures=0
    shift
    echo "=== $name" | tee -a "$steps_log"
    "$@" 2>&1 | tee -a "$steps_log" | sed -uE '/^(PASS|SKIP) /d' || status=$?
    if [[ $(tail -n1 "$steps_log") =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed,\ ([0-9]+)\ skipped$ ]]; then
        result=${BASH_REMATCH[0]}
        failures=${BASH_REMATCH[2]}
        ((passed += BASH_REMATCH[1], skipped += BASH_REMATCH[3], 1))
    fi
    # A linter or a build that fails counts as one failed test
    if ((status != 0 && failures == 0)); then
        result=FAILED
        failures=1
    fi
    failed=$((failed + failures))
    report+=("$(printf '%5d s  %-36s %s' $((SECONDS - start)) "$result" "$name")")
}

# Prints the report, with the totals on the last line, and fails if any step failed
print_summary() {
    echo '=== Skipped in every step that tried them'
    awk '
        /^(PASS|WARN|FAIL) .*\.phpt\]/ { match($0, /tests\/[^ ]*\.phpt/); ran[substr($0, RSTART, RLENGTH) ":"] }
        /^Skipped tests\// { skips[$2] = $0 }
        END { for (test in skips) if (!(test in ran)) print skips[test] }' "$steps_log" | sort
    # run-tests.php repeats a test that timed out, which would hide a hang
    echo '=== Passed only at the second attempt'
    sed -n 's/^WARN .*\[\(.*\.phpt\)\].*retry.*/\1/p' "$steps_log"
    echo '=== Steps'
    printf '%s\n' "${report[@]}"
    echo "$passed passed, $failed failed, $skipped skipped"
    ((failed == 0))
}
