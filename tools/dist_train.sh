#!/usr/bin/env bash
# Usage: tools/dist_train.sh CONFIG PROCESSES [flags of train.py]
# On several machines, set NNODES, NODE_RANK and MASTER_ADDR on each.
exec bash "$(dirname "$0")/torchrun.sh" "$2" train.py "$1" "${@:3}"
