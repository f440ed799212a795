#!/usr/bin/env bash
#SBATCH --nodes=1 --gpus=1 --cpus-per-task=16 --mem=128G --time=24:00:00
#SBATCH --requeue --signal=B:USR1@300 --open-mode=append
# One process on one GPU. From the clone, after env/gpu and `replicata fetch` with the same arguments on a node that
# has a network:
#   sbatch env/slurm/one-node.sbatch transenv --profile study -p models my-org/my-model -p limit none
set -euo pipefail
source env/slurm/local-cache.sh
"$bin/replicata" run "$@" &
wait $!
