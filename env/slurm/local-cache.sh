# What the jobs share. The response cache lies on the node's own disk, as SQLite's locks cannot be trusted on a network
# file system. It is copied home every KEEP_EVERY seconds, which is all that a lost node loses, and when the job ends.
# Jobs that run at once need different KEPT files.
export HF_HUB_OFFLINE=1
bin=$PWD/.venv-gpu/bin
kept=${KEPT:-${REPLICATA_HOME:-$HOME/.cache/replicata}/responses.sqlite}
REPLICATA_CACHE=$(mktemp -d)/responses.sqlite
export REPLICATA_CACHE
mkdir -p "$(dirname "$kept")"
# A run that was killed leaves its last replies in the write-ahead log.
for suffix in "" -wal; do [ ! -f "$kept$suffix" ] || cp "$kept$suffix" "$REPLICATA_CACHE$suffix"; done

keep_cache() {
    local copy=$REPLICATA_CACHE.$BASHPID new=$kept.$BASHPID.new
    # SQLite's backup is consistent even while the run is writing.
    "$bin/python" -c '
import sqlite3, sys
source, copy = map(sqlite3.connect, sys.argv[1:])
source.backup(copy)
copy.close()' "$REPLICATA_CACHE" "$copy" && mv "$copy" "$new" && rm -f "$kept-wal" "$kept-shm" && mv "$new" "$kept"
}

(
    # The trap waits for a copy that is under way, so that it cannot land after the last one.
    trap 'kill $! 2> /dev/null; exit' TERM
    while true; do
        sleep "${KEEP_EVERY:-300}" > /dev/null 2>&1 &
        wait $!
        keep_cache || echo "The response cache could not be copied to $kept." >&2
    done
) &
keeper=$!

finish() {
    trap '' TERM USR1
    kill $(jobs -p) 2> /dev/null || true
    wait "$keeper" || true
    keep_cache
    # Slurm requeues a job whose node is lost, but not one that runs out of time.
    if [ -n "${is_out_of_time:-}" ]; then
        if [ "${SLURM_RESTART_COUNT:-0}" -lt "${MAX_RESTARTS:-10}" ]; then
            scontrol requeue "$SLURM_JOB_ID"
        else
            echo "The job is out of time after $SLURM_RESTART_COUNT restarts. Submit it again to go on." >&2
        fi
    fi
}
trap finish EXIT
# The jobs ask for USR1 before their time limit. TERM comes from scancel too, so it must not requeue.
trap 'is_out_of_time=1; exit 138' USR1
trap 'exit 143' TERM
