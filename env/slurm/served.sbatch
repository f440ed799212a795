#!/usr/bin/env bash
#SBATCH --nodes=1 --gpus=8 --exclusive --mem=0 --time=24:00:00
#SBATCH --requeue --signal=B:USR1@300 --open-mode=append
# vLLM serves the models that need several cards, beside the run. From the clone, after `env/gpu --vllm` and
# `env/slurm/serve fetch` with the same arguments on a node that has a network:
#   sbatch env/slurm/served.sbatch steerbench --profile paper
set -euo pipefail
source env/slurm/local-cache.sh
env/slurm/serve run "$@" &
wait $!
