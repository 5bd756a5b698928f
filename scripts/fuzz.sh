#!/bin/sh
# Runs libFuzzer, with the address sanitizer, on the targets in Tests/FuzzTests: those named, or else all of them.
# FUZZ_SECONDS is the time for each. Inputs worth keeping, and any that fail, stay in .build/fuzz.
set -eu
cd "$(dirname "$0")/.."
out=.build/fuzz

# gold, the default linker, fails on code that is instrumented for fuzzing. CLazyLibrary is named because building a
# target leaves out what only its C dependencies depend on.
for target in CLazyLibrary FuzzTests; do
    swift build -c release --scratch-path $out --target $target --sanitize address \
        -Xswiftc -sanitize=fuzzer -Xcc -fsanitize=fuzzer-no-link -Xswiftc -enable-testing -Xswiftc -DFUZZING \
        -Xswiftc -use-ld=lld
done

# SwiftPM would link a test target to a test runner, but libFuzzer brings its own `main`. The map of each Swift
# module's objects leaves out any whose source has since been deleted.
objects=$(sed -n 's/.*"object" *: *"\(.*\)".*/\1/p' $out/release/*.build/output-file-map.json | sed 's/\\//g')
libraries=$(sed -n 's/.*linking: \[\([^]]*\)\].*/\1/p' Package.swift | tr -d , | sed 's/"\([^"]*\)"/-l\1/g')
# shellcheck disable=SC2046,SC2086 # one argument a word
swiftc -sanitize=fuzzer,address -use-ld=lld -o $out/fuzzer $(for o in $objects; do [ ! -f "$o" ] || echo "$o"; done) \
    $out/release/*.build/*.c.o $libraries

# Recording where each allocation came from would take a third of the time.
export ASAN_OPTIONS="${ASAN_OPTIONS:-malloc_context_size=0}"

# shellcheck disable=SC2048 # one name a word
for target in ${*:-$($out/fuzzer)}; do
    if ! $out/fuzzer | grep -qw -- "$target"; then
        echo "No target is called \"$target\"; choose from: $($out/fuzzer)" >&2
        exit 2
    fi
    mkdir -p "$out/corpus/$target"
    printf '%s: ' "$target"
    if ! FUZZ_TARGET=$target FUZZ_CORPUS=$out/corpus/$target $out/fuzzer "$out/corpus/$target" \
        -max_total_time="${FUZZ_SECONDS:-120}" -timeout=10 -artifact_prefix="$out/$target-" 2>"$out/$target.log"; then
        grep -v '^#[0-9]' "$out/$target.log" | tail -n 80
        exit 1
    fi
    tail -n 1 "$out/$target.log"
done
