#!/bin/sh
# Plays one shard of a sweep in each task of a Slurm job array:
#
#   sbatch --array=0-15 configs/slurm-array.sh 16 sweep.toml --out results/sweep
#
# The first argument is the number of shards, and the rest go to
# "makerbreaker run". The number is not taken from the array, so that a task
# can be submitted again on its own, with --array=7, and get the same shard.
#
# The program is $MAKERBREAKER, or else makerbreaker on the PATH. Options given
# to sbatch override the ones below.

#SBATCH --job-name=makerbreaker
#SBATCH --cpus-per-task=4
#SBATCH --time=12:00:00
#SBATCH --output=makerbreaker-%A_%a.log
#SBATCH --open-mode=append
#SBATCH --requeue

set -eu

usage() {
	echo "usage: sbatch --array=0-15 slurm-array.sh 16 [arguments of makerbreaker run]" >&2
	exit 2
}

[ -n "${SLURM_ARRAY_TASK_ID:-}" ] || usage
case "${1:-}" in
'' | *[!0-9]*) usage ;;
esac
shards=$1
shift

# With exec, Slurm's SIGTERM reaches the program, which saves its games.
exec "${MAKERBREAKER:-makerbreaker}" run \
	--shard "$SLURM_ARRAY_TASK_ID/$shards" --workers "${SLURM_CPUS_PER_TASK:-1}" "$@"
