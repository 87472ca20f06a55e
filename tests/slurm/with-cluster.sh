#!/usr/bin/env bash
# with-cluster.sh FOLDER COMMAND...: runs the command, as root, beside a one-node Slurm cluster whose
# files are in FOLDER. The cluster has no authentication, so it lives in a network namespace of its
# own, where there is only the loopback and nobody else can reach it.
set -euo pipefail

[[ ${1:-} == --inside ]] || exec unshare --net "$0" --inside "$@"
mkdir "$2"
folder=$(realpath "$2")
shift 2

# Slurm resolves no address at all on a host that has only 127.0.0.1.
ip link set lo up
ip address add 127.0.0.2/8 dev lo

export SLURM_CONF=$folder/slurm.conf
cat > "$SLURM_CONF" << END
ClusterName=trial
SlurmctldHost=$(hostname -s)(127.0.0.1)
AuthType=auth/none
CredType=cred/none
MpiDefault=none
ProctrackType=proctrack/pgid
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
StateSaveLocation=$folder
SlurmdSpoolDir=$folder
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
JobCompType=jobcomp/filetxt
JobCompLoc=$folder/jobs.log
NodeName=node NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=node Default=yes
END

daemons=()
trap 'kill "${daemons[@]}"; wait' EXIT
slurmctld -D &> "$folder/slurmctld.log" &
daemons+=($!)
slurmd -D -N node &> "$folder/slurmd.log" &
daemons+=($!)

until [[ $(sinfo --noheader --format %t 2> /dev/null) == idle ]]; do
    ((SECONDS < 60)) || { cat "$folder"/slurm*.log >&2 && exit 1; }
    sleep 1
done
"$@"
