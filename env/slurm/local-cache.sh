# Keeps the response cache on the node's own disk during a job, and copies it home when the job ends or is stopped.
# SQLite's locks cannot be trusted on a network file system. Jobs that run at once need different KEPT files.
export HF_HUB_OFFLINE=1
kept=${KEPT:-${REPLICATA_HOME:-$HOME/.cache/replicata}/responses.sqlite}
REPLICATA_CACHE=$(mktemp -d)/responses.sqlite
export REPLICATA_CACHE
[ ! -f "$kept" ] || cp "$kept" "$REPLICATA_CACHE"

keep_cache() {
    # SQLite's backup is consistent even if the run is still writing.
    .venv-gpu/bin/python -c 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).backup(sqlite3.connect(sys.argv[2]))' \
        "$REPLICATA_CACHE" "$kept.new" && mv "$kept.new" "$kept"
}
trap keep_cache EXIT
trap 'exit 143' TERM
