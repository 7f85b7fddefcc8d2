package io.dungeonsim.app.environment;

import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One game after another, played by actions. The learner is shown only what its seat's view gives. */
final class Episode<M, V> implements AutoCloseable {
    // A learner that ignores the mask must still come to an end.
    static final int MOST_IDLE_STEPS = 1000;

    private final Task<M, V> task;
    private final Spaces<M, V> spaces;
    private final State<M, V, ?> state;
    private final @Nullable Bot<M, V> opponents;
    private final @Nullable Consumer<Object> listener;
    private final int decisionLimit;
    private final int rewardMetric;
    private final int[] metrics;
    private final MoveList played = new MoveList();
    private final MoveList legal = new MoveList();
    // The action of each legal move, or -1 for one on another page.
    private final MoveList actions = new MoveList();
    private long seed;
    private int page;
    private int pages;
    private int idleSteps;
    private int score;
    private float reward;
    private boolean refused;
    private Outcome outcome = Outcome.IN_PROGRESS;

    Episode(Task<M, V> task) {
        this.task = task;
        spaces = task.spaces();
        state = task.game().newState();
        opponents = task.game().seatsCompete() ? task.opponents().newBot(task.game()) : null;
        listener = opponents == null ? null : opponents.listener();
        decisionLimit = task.game().rules().decisionLimit();
        rewardMetric = task.rewardMetric();
        metrics = new int[task.game().metrics().size()];
    }

    /** Starts a game. One that ends before the learner's first decision reports that at the first step. */
    void reset(long newSeed) {
        seed = newSeed;
        played.clear();
        page = 0;
        idleSteps = 0;
        reward = 0;
        refused = false;
        outcome = Outcome.IN_PROGRESS;
        if (opponents != null) {
            opponents.newGame(seed);
        }
        state.reset(seed, listener);
        score = rewardMetric < 0 ? 0 : score();
        letOpponentsMove();
    }

    /** Takes an action of the last observation. One that is not legal changes nothing. */
    void step(int action) {
        int index = actions.indexOf(action);
        boolean turnsPage = pages > 1 && action == spaces.nextPageAction();
        refused = index < 0 && !turnsPage && !isOver();
        if (index >= 0) {
            play(legal.get(index));
            letOpponentsMove();
            page = 0;
            idleSteps = 0;
        } else {
            page = turnsPage ? (page + 1) % pages : page;
            idleSteps++;
        }
        int before = score;
        score = score();
        reward = (float) ((long) score - before);
        if (isOver()) {
            outcome = Seats.outcome(state, task.seat());
            if (opponents != null) {
                opponents.endGame(state);
            }
        } else if (idleSteps >= MOST_IDLE_STEPS) {
            outcome = Outcome.UNFINISHED;
        }
    }

    /** Writes the observation and the mask. Where no move is left the mask allows action 0, so that it is never empty. */
    void observe(float[] values, byte[] mask) {
        Arrays.fill(values, 0);
        Arrays.fill(mask, (byte) 0);
        legal.clear();
        actions.clear();
        pages = 0;
        if (hasEnded() || isOver()) {
            mask[0] = 1;
        } else {
            state.legalMoves(legal);
        }
        if (opponents == null && spaces.encodeState(state, legal, values, actions)) {
            for (int i = 0; i < actions.size(); i++) {
                mask[actions.get(i)] = 1;
            }
        } else {
            observeView(Seats.view(state, task.seat()), values, mask);
        }
    }

    private void observeView(V view, float[] values, byte[] mask) {
        spaces.observe(view, values);
        int spare = 0;
        for (int i = 0; i < legal.size(); i++) {
            M move = state.move(legal.get(i));
            int action = spaces.action(view, move);
            if (action < 0 || mask[action] != 0) {
                int place = spare++ - page * Spaces.SPARE_ACTIONS;
                action = place >= 0 && place < Spaces.SPARE_ACTIONS ? spaces.offerSpare(place, move, values) : -1;
            }
            actions.add(action);
            if (action >= 0) {
                mask[action] = 1;
            }
        }
        pages = (spare + Spaces.SPARE_ACTIONS - 1) / Spaces.SPARE_ACTIONS;
        if (pages > 1) {
            mask[spaces.nextPageAction()] = 1;
        }
    }

    /** Returns the action of each move that the last observation offered, by its text. */
    Map<String, Integer> moves() {
        Map<String, Integer> moves = new LinkedHashMap<>();
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i) >= 0) {
                moves.put(String.valueOf(state.move(legal.get(i))), actions.get(i));
            }
        }
        return moves;
    }

    String board() {
        return task.game().board(Seats.view(state, task.seat()));
    }

    /** Plays the game so far again as a match, which has the checksums that a replay needs. */
    Match<M, V, ?> toMatch() {
        State<M, V, ?> again = task.game().newState();
        again.reset(seed, null);
        MoveList codes = new MoveList();
        List<M> moves = new ArrayList<>();
        for (int i = 0; i < played.size(); i++) {
            // An engine may prepare a decision while it lists the moves.
            codes.fill(again);
            moves.add(again.move(played.get(i)));
            again.apply(played.get(i), null);
        }
        Match<M, V, ?> match = task.game().start(seed);
        moves.forEach(match::play);
        return match;
    }

    long seed() {
        return seed;
    }

    float reward() {
        return reward;
    }

    boolean wasRefused() {
        return refused;
    }

    Outcome outcome() {
        return outcome;
    }

    /** Returns whether the rules ended the game, and not a limit. A game can be won and then reach the limit. */
    boolean isTerminated() {
        return hasEnded() && state.isOver();
    }

    boolean hasEnded() {
        return outcome != Outcome.IN_PROGRESS;
    }

    @Override
    public void close() {
        if (opponents != null) {
            opponents.close();
        }
    }

    private boolean isOver() {
        return state.isOver() || played.size() >= decisionLimit;
    }

    private void letOpponentsMove() {
        while (opponents != null && !isOver() && state.seat() != task.seat()) {
            play(opponents.choose(state, played.size()));
        }
    }

    private void play(int code) {
        state.apply(code, listener);
        played.add(code);
    }

    private int score() {
        if (rewardMetric < 0) {
            return Seats.payoff(state, task.seat());
        }
        state.metrics(metrics);
        return metrics[rewardMetric];
    }
}
