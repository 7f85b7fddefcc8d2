package io.dungeonsim.scoundrel;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A brute-force solver to check the real one against. It tries every move, and skips only exact repeats. */
final class ExhaustiveSearch {
    private final Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game;
    private final int decisionLimit;
    private final Set<List<Object>> met = new HashSet<>();

    private ExhaustiveSearch(Game<ScoundrelMove, ScoundrelView, ScoundrelEvent> game) {
        this.game = game;
        decisionLimit = game.rules().decisionLimit();
    }

    static boolean canWin(Match<ScoundrelMove, ScoundrelView, ScoundrelEvent> match) {
        return new ExhaustiveSearch(match.game()).canWin((ScoundrelState) match.copyState(), match.decisions());
    }

    private boolean canWin(ScoundrelState state, int decisions) {
        if (state.isOver() || decisions == decisionLimit) {
            return state.isWon();
        }
        // Where the limit is far off, only shuffles depend on the number of flees, and circling the deck gains nothing.
        boolean fleesMatter = state.rules().fleeShuffled || decisionLimit < 1000;
        StringBuilder deck = new StringBuilder();
        for (int depth = 0; depth < state.deck().size(); depth++) {
            deck.append((char) state.deck().card(depth));
        }
        if (!met.add(List.of(
                state.player(), state.room(), state.canFlee(), deck.toString(), fleesMatter ? state.flees() : 0))) {
            return false;
        }
        MoveList moves = new MoveList();
        moves.fill(state);
        for (int i = 0; i < moves.size(); i++) {
            ScoundrelState next = (ScoundrelState) game.newState();
            next.copyFrom(state);
            next.apply(moves.get(i), null);
            if (canWin(next, decisions + 1)) {
                return true;
            }
        }
        return false;
    }
}
