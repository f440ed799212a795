#!/usr/bin/env bash
#SBATCH --nodes=2 --ntasks-per-node=1 --gpus-per-node=4 --cpus-per-task=32 --time=24:00:00
#SBATCH --requeue --signal=B:USR1@300 --open-mode=append
# A Ray worker per GPU, each with a whole copy of the model. Ray does not encrypt its token, so use it only on a private
# network. Prepare as for one-node.sbatch, then:
#   sbatch env/slurm/ray.sbatch transenv -p models my-org/my-model
set -euo pipefail
source env/slurm/local-cache.sh
# Ray starts only with a token, the same on every node. srun passes this one on, and no file holds it.
RAY_AUTH_TOKEN=$("$bin/python" -c 'import secrets; print(secrets.token_hex(32))')
export RAY_AUTH_TOKEN RAY_AUTH_MODE=token RAY_USAGE_STATS_ENABLED=0

if [ "$SLURM_JOB_NUM_NODES" = 1 ]; then
    address=local
else
    address=$(hostname):6379
    others=$((SLURM_JOB_NUM_NODES - 1))
    # Some versions of srun do not inherit the job's CPUs per task.
    step=(srun --cpus-per-task="$SLURM_CPUS_PER_TASK")
    start=("$PWD/env/slurm/ray-start" --num-cpus "$SLURM_CPUS_PER_TASK")
    # Slurm's name for this node, which --nodelist needs, can differ from its host name.
    "${step[@]}" --nodes=1 --ntasks=1 --nodelist="$SLURMD_NODENAME" "${start[@]}" --head --port=6379 --include-dashboard=false &
    "${step[@]}" --nodes="$others" --ntasks="$others" --exclude="$SLURMD_NODENAME" "${start[@]}" --address="$address" &
    # The run counts the GPUs once, so every node must have joined.
    joined="import ray, sys; ray.init('$address'); sys.exit(len(ray.nodes()) < $SLURM_JOB_NUM_NODES)"
    deadline=$((SECONDS + 600))
    until "$bin/python" -c "$joined" 2> /dev/null; do
        [ $SECONDS -lt $deadline ] || { echo "Not every node joined Ray at $address in ten minutes." >&2; exit 1; }
        sleep 5
    done
fi

"$bin/replicata" run "$@" -p ray_address "$address" &
wait $!
