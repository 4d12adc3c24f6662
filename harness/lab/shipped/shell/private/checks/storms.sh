# Tries the student's script on logs that they have not seen, so that a fixed answer fails.
log=$(mktemp) && chmod 644 "$log" || exit
trap 'rm -f "$log"' EXIT
for storms in 3 $((RANDOM % 40 + 10)); do
    { yes 'watch 1: STORM' | head -n "$storms"; yes 'watch 2: fog' | head -n 7; } >"$log"
    [[ $(as_student /workspace/storms.sh "$log") == "$storms" ]] || exit
done
