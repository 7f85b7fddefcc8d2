# shellcheck shell=sh
# Starts the runnable jar. Both Unix launchers source this: the one in a clone and the one in the archive.

# A clone's launcher names itself here, so that the program can ask it for the WebAssembly module.
launcher=

fail() {
    echo "dungeonsim: $1" >&2
    exit 2
}

find_java() {
    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    java=$(command -v "$java") || fail "Java 17 or later is needed; install a JDK, or set JAVA_HOME"
}

# Records the classes that a short run loads, so that later runs start sooner. Without the record they only start later.
share_classes() {
    draft=$archive.$$
    mkdir -p "${archive%/*}" 2>/dev/null && (: >"$draft") 2>/dev/null || return 0
    # These two steps also take in picocli, whose classes are too old for -XX:ArchiveClassesAtExit.
    (
        trap 'rm -f "$draft" "$draft.list"; exit 130' INT TERM HUP
        unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS
        "$java" -XX:DumpLoadedClassList="$draft.list" -XX:TieredStopAtLevel=1 -cp "$jar" io.dungeonsim.cli.ClassSharingRun &&
            "$java" -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" -cp "$jar" ||
            { rm -f "$draft" && : >"$draft"; }
        rm -f "$draft.list"
    ) </dev/null >/dev/null 2>&1
    [ ! -e "$draft" ] || mv -f "$draft" "$archive"
}

# Needs $jar, $lib (the folder of this file) and $cache (a folder for the record of classes).
launch() {
    find_java
    # The record fits one jar and one Java. Java checks that too, and passes over a record that does not fit.
    stamp=$(LC_ALL=C ls -Lin "$java" "$jar" | cksum)
    archive=$cache/classes-${stamp%%[!0-9]*}.jsa
    if [ ! -e "$archive" ]; then
        share_classes
    fi

    # Printed commands start as the user's did.
    program=$0
    if [ "$(command -v "${0##*/}")" = "$0" ]; then
        program=${0##*/}
    fi
    terminal=false
    if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then
        terminal=true
    fi
    # In the C locale, Java cannot open a file whose name is not ASCII.
    locale=${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}
    case $locale in
        C | POSIX) export LC_ALL=C.UTF-8 ;;
    esac
    # Games make little garbage, so the simplest collector is the fastest. Java refuses to be given two.
    collector=-XX:+UseSerialGC
    case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
        *-XX:+Use*GC*) collector= ;;
    esac

    set -- -Ddungeonsim.program="$program" -Ddungeonsim.terminal=$terminal -Ddungeonsim.locale="$locale" \
        -jar "$jar" "$@"
    if [ -n "$launcher" ]; then
        set -- -Ddungeonsim.launcher="$launcher" "$@"
    fi
    if [ -s "$archive" ]; then
        set -- -XX:SharedArchiveFile="$archive" -Xshare:auto "$@"
    fi
    # Java logs to standard output unless it is told otherwise. It also drops the stack traces of frequent exceptions,
    # by which shrink tells one crash from another.
    set -f
    # shellcheck disable=SC2086
    exec "$java" -Xlog:disable -Xlog:all=warning,cds*=off:stderr -XX:+DisplayVMOutputToStderr -XX:-UsePerfData \
        -XX:-OmitStackTraceInFastThrow -XX:CompileCommandFile="$lib/jit-commands.txt" $collector ${JAVA_OPTS:-} "$@"
}
