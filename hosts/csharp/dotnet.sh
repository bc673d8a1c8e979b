# shellcheck shell=bash
# Sourced after scripts/tools.sh.
: "${tools:?source scripts/tools.sh first}"

# Puts a .NET 10 SDK on PATH, and keeps it quiet, offline, and from leaving build servers behind.
need_dotnet() {
    export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
    export DOTNET_GENERATE_ASPNET_CERTIFICATE=false MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
    [[ $(dotnet --version 2>/dev/null) == 10.* ]] && return
    need_conda dotnet dotnet-sdk=10
    export DOTNET_ROOT=$tools/dotnet/lib/dotnet DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    PATH=$DOTNET_ROOT:$PATH
}
