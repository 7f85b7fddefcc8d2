package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.scripted.PositionKey;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.scripted.Table;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Solvable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The exact solver for rules that change cards: a beam search, one room at a time, that widens until it finds a win.
 * An effect can make less HP or a worse weapon better, so it drops only exact repeats, and no position as dominated or
 * hopeless. A deal is lost only after a pass that followed every position.
 */
public final class ScriptedSearch implements Solvable.Search<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private static final int WIDENING = 4;
    private static final int MOST_MOVES_IN_A_ROOM = 300;
    // What one remembered position costs beside its key: its entry, its string, its candidate and its moves.
    private static final int BYTES_PER_POSITION = 160;

    private final ScriptedRules rules;
    private final ToDoubleFunction<ScriptedState> estimate;
    private final boolean avoidsChance;
    private final List<ScriptedState> states = new ArrayList<>();
    private final List<MoveList> legal = new ArrayList<>();
    private final PositionKey key = new PositionKey();
    // The fewest moves in which each position was reached, between rooms and within the room at hand.
    private final Map<String, Integer> betweenRooms = new HashMap<>();
    private final Map<String, Integer> inRoom = new HashMap<>();
    private List<Candidate> next = new ArrayList<>();
    private @Nullable Path win;
    private int nodes;
    private int nodeLimit;
    private long bytesLeft;
    private long roomBytes;
    private int width;
    private boolean narrowed;
    private boolean cutShort;

    private record Path(@Nullable Path before, int move) {}

    private record Candidate(Path path, double estimate) {}

    /** Makes the solver, which knows the true deck and all future chance. */
    public ScriptedSearch(ScriptedRules rules) {
        this(rules, ScriptedSearch::estimate, false);
    }

    private ScriptedSearch(ScriptedRules rules, ToDoubleFunction<ScriptedState> estimate, boolean avoidsChance) {
        this.rules = rules;
        this.estimate = estimate;
        this.avoidsChance = avoidsChance;
    }

    /**
     * Returns a search for a player who knows the deck's order. It tries no move that draws on chance, so only its wins
     * are verdicts.
     *
     * @param estimate ranks positions that are paused before a deal
     */
    public static ScriptedSearch ofSureWins(ScriptedRules rules, ToDoubleFunction<ScriptedState> estimate) {
        return new ScriptedSearch(rules, estimate, true);
    }

    @Override
    public Outcome solve(State<ScoundrelMove, ScoundrelView, ScoundrelEvent> position, Budget budget, MoveList line) {
        ScriptedState start = (ScriptedState) position;
        nodes = 0;
        nodeLimit = budget.nodes();
        line.clear();
        if (start.isOver()) {
            return start.isWon() ? Outcome.WON : Outcome.LOST;
        }
        for (width = 1; ; width = (int) Math.min(Integer.MAX_VALUE, (long) width * WIDENING)) {
            bytesLeft = (long) budget.mebibytes() << 20;
            Outcome outcome = pass(start);
            betweenRooms.clear();
            inRoom.clear();
            next.clear();
            if (outcome == Outcome.WON) {
                moves(win).forEach(line::add);
            }
            if (outcome != Outcome.LOST || !narrowed) {
                return outcome == Outcome.LOST && cutShort ? Outcome.UNFINISHED : outcome;
            }
        }
    }

    /** Returns the number of moves that the last call tried. */
    @Override
    public int nodes() {
        return nodes;
    }

    private Outcome pass(ScriptedState start) {
        narrowed = false;
        cutShort = false;
        Outcome outcome = expand(start, null);
        while (outcome == Outcome.IN_PROGRESS && !next.isEmpty()) {
            List<Candidate> layer = next;
            next = new ArrayList<>();
            layer.sort(Comparator.comparingDouble(candidate -> -candidate.estimate));
            narrowed |= layer.size() > width;
            for (int i = 0; i < Math.min(width, layer.size()) && outcome == Outcome.IN_PROGRESS; i++) {
                outcome = expand(start, layer.get(i).path);
            }
        }
        return outcome == Outcome.IN_PROGRESS ? Outcome.LOST : outcome;
    }

    // A position is rebuilt from its moves, which take far less memory than its state.
    private Outcome expand(ScriptedState start, @Nullable Path path) {
        ScriptedState state = state(0);
        state.copyFrom(start);
        for (int move : moves(path)) {
            deal(state);
            state.apply(move, null);
        }
        inRoom.clear();
        roomBytes = 0;
        return playOn(0, path);
    }

    private Outcome playOn(int depth, @Nullable Path path) {
        ScriptedState state = state(depth);
        int rolls = state.rolls();
        int unseen = state.deck().unseen();
        try {
            deal(state);
        } catch (RunawayEffectException noWin) {
            return Outcome.IN_PROGRESS;
        }
        if (avoidsChance && drewOnChance(state, rolls, unseen)) {
            return Outcome.IN_PROGRESS;
        }
        if (state.isOver()) {
            win = path;
            return state.isWon() ? Outcome.WON : Outcome.IN_PROGRESS;
        }
        if (state.decisions() >= rules.switches.decisionLimit || !isNew(state, false)) {
            return Outcome.IN_PROGRESS;
        }
        if (depth == MOST_MOVES_IN_A_ROOM) {
            cutShort = true;
            return Outcome.IN_PROGRESS;
        }
        MoveList moves = legal.get(depth);
        moves.fill(state);
        Outcome outcome = Outcome.IN_PROGRESS;
        // Fleeing is listed first and tried last.
        for (int i = moves.size() - 1; i >= 0 && outcome == Outcome.IN_PROGRESS; i--) {
            outcome = tryMove(depth, new Path(path, moves.get(i)));
        }
        return outcome;
    }

    private Outcome tryMove(int depth, Path path) {
        if (nodes == nodeLimit || roomBytes > bytesLeft) {
            return Outcome.UNFINISHED;
        }
        nodes++;
        ScriptedState before = state(depth);
        ScriptedState after = state(depth + 1);
        after.copyFrom(before);
        try {
            after.apply(path.move, null);
        } catch (RunawayEffectException noWin) {
            return Outcome.IN_PROGRESS;
        }
        if (avoidsChance && drewOnChance(after, before.rolls(), before.deck().unseen())) {
            return Outcome.IN_PROGRESS;
        }
        if (after.isPaused() && after.fleesInARow() == 0) {
            if (isNew(after, true)) {
                next.add(new Candidate(path, estimate.applyAsDouble(after)));
            }
            return Outcome.IN_PROGRESS;
        }
        // The room after a flee belongs to the same layer, so that a layer's positions have played about as many cards.
        if (after.fleesInARow() > width) {
            narrowed = true;
            return Outcome.IN_PROGRESS;
        }
        return playOn(depth + 1, path);
    }

    private static boolean drewOnChance(ScriptedState state, int rolls, int unseen) {
        return state.rolls() != rolls || state.deck().unseen() > unseen;
    }

    // Triggers can empty a room as it is dealt, and so call for another deal.
    private static void deal(ScriptedState state) {
        for (int deals = 0; state.isPaused(); deals++) {
            if (deals == ScriptedRules.MOST_DEALS_IN_A_ROW) {
                throw RunawayEffectException.neverEnding(null);
            }
            state.deal();
        }
    }

    private boolean isNew(ScriptedState state, boolean paused) {
        key.clear();
        key.addAll(state);
        String exact = key.exact();
        Map<String, Integer> known = paused ? betweenRooms : inRoom;
        Integer fewest = known.get(exact);
        if (fewest != null && fewest <= state.decisions()) {
            return false;
        }
        known.put(exact, state.decisions());
        if (paused) {
            bytesLeft -= exact.length() + BYTES_PER_POSITION;
        } else {
            roomBytes += exact.length() + BYTES_PER_POSITION;
        }
        return true;
    }

    private ScriptedState state(int depth) {
        if (depth == states.size()) {
            states.add(ScriptedState.pausing(rules));
            legal.add(new MoveList());
        }
        return states.get(depth);
    }

    private static List<Integer> moves(@Nullable Path last) {
        List<Integer> moves = new ArrayList<>();
        for (Path path = last; path != null; path = path.before) {
            moves.add(path.move);
        }
        Collections.reverse(moves);
        return moves;
    }

    /** Guesses how good a position is. This decides what is tried first, never a verdict. */
    private static double estimate(ScriptedState state) {
        ScriptedRules rules = state.rules();
        Table table = state.table();
        double score =
                DeckHeuristic.score(state.hp(), table.value(Table.WEAPON), Math.min(state.limit(), Cards.HIGHEST));
        for (int depth = 0; depth < state.deck().size(); depth++) {
            int card = state.deck().card(depth);
            score += DeckHeuristic.score(rules.role(card), rules.value(card));
        }
        for (int place = 0; place < table.roomSize(); place++) {
            score += DeckHeuristic.score(rules.role(table.card(place)), table.value(place));
        }
        for (int place = Table.PACK; place < Table.PACK + table.packSize(); place++) {
            score += Math.max(0, DeckHeuristic.score(rules.role(table.card(place)), table.value(place)));
        }
        return score;
    }
}
