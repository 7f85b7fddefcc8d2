package io.dungeonsim.cli.replay;

import io.dungeonsim.input.BadInputException;

/** Finds the move that lost a game, for {@code replay --analyse}. */
public final class Analyser {
    private Analyser() {}

    public static <M, V, E> Analysis analyse(Playthrough<M, V, E> playthrough, ClassLoader services) {
        throw new BadInputException(
                "--analyse needs a solver, and " + playthrough.game().type().id() + " has none");
    }
}
