package io.dungeonsim.app.environment;

import io.dungeonsim.game.Encoding;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The fixed observations and actions of a game under some rules. The game's own {@link Encoding} comes first. Then each
 * other move that a survey met has an action named by its text. Any move that is left is offered in a page of spare
 * actions, and a last action turns the page. So every legal move of any game can be played.
 */
public final class Spaces<M, V> {
    static final int SPARE_ACTIONS = 16;
    private static final int MOST_NAMED_MOVES = 512;

    private final Encoding<M, V> encoding;
    private final List<String> observationNames;
    private final List<String> actionNames;
    private final Map<String, Integer> namedMoves = new HashMap<>();
    private final boolean covered;
    private final int firstSpareColumn;
    private final int firstSpareAction;

    public Spaces(Game<M, V, ?> game) {
        Optional<Encoding<M, V>> own = game.encoding();
        covered = own.map(Encoding::coversEveryMove).orElse(false);
        List<Survey.Position<M, V>> survey = covered ? List.of() : Survey.of(game);
        encoding = own.orElseGet(() -> new FieldEncoding<>(survey));
        observationNames = new ArrayList<>(encoding.observationNames());
        actionNames = new ArrayList<>(encoding.actionNames());
        for (String move : Survey.commonest(movesWithoutAction(survey), MOST_NAMED_MOVES)) {
            namedMoves.put(move, actionNames.size());
            actionNames.add("move " + move);
        }
        firstSpareColumn = observationNames.size();
        firstSpareAction = actionNames.size();
        if (!covered) {
            for (int i = 0; i < SPARE_ACTIONS; i++) {
                observationNames.add("spare." + i);
                actionNames.add("spare " + i);
            }
            actionNames.add("next-page");
        }
    }

    public List<String> observationNames() {
        return List.copyOf(observationNames);
    }

    public List<String> actionNames() {
        return List.copyOf(actionNames);
    }

    int observationSize() {
        return observationNames.size();
    }

    int actionCount() {
        return actionNames.size();
    }

    void observe(V view, float[] values) {
        encoding.observe(view, values);
    }

    /** Writes the observation and each legal move's action without a view, if the game can. */
    boolean encodeState(State<M, V, ?> state, MoveList legal, float[] values, MoveList actions) {
        return covered && encoding.encodeState(state, legal, values, actions);
    }

    /** Returns the action that always stands for a move, or {@link Encoding#NO_ACTION}. */
    int action(V view, M move) {
        int action = encoding.action(view, move);
        return action >= 0 ? action : namedMoves.getOrDefault(String.valueOf(move), Encoding.NO_ACTION);
    }

    /** Puts a move in a place of the page, marks the observation with a hash of its text, and returns its action. */
    int offerSpare(int place, M move, float[] values) {
        if (covered) {
            throw new IllegalStateException("the game's encoding has no action of its own for " + move);
        }
        int mixed = String.valueOf(move).hashCode() * 0x9e3779b9;
        values[firstSpareColumn + place] = ((mixed >>> 16) + 1) / 65536f;
        return firstSpareAction + place;
    }

    int nextPageAction() {
        return firstSpareAction + SPARE_ACTIONS;
    }

    private Map<String, Integer> movesWithoutAction(List<Survey.Position<M, V>> survey) {
        Map<String, Integer> counts = new HashMap<>();
        for (Survey.Position<M, V> position : survey) {
            for (M move : position.moves()) {
                if (encoding.action(position.view(), move) < 0) {
                    counts.merge(String.valueOf(move), 1, Integer::sum);
                }
            }
        }
        return counts;
    }
}
