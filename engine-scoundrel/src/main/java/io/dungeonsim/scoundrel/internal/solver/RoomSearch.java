package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import io.dungeonsim.scoundrel.internal.state.Player;
import io.dungeonsim.scoundrel.internal.state.Room;
import io.dungeonsim.scoundrel.internal.state.RoomPlans;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Solvable;

/**
 * The exact solver: a beam search, one room at a time, that widens until it finds a win. A deal is lost only after a
 * pass that followed every position, except those that are dominated or hopeless.
 */
public final class RoomSearch implements Solvable.Search<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private static final int FIRST_WIDTH = 1;
    private static final int WIDENING = 4;

    private final CompiledRules rules;
    private final ScoundrelState state;
    private final RoomPlans plans;
    private final DeckHeuristic heuristic;
    private final AnyOrderCheck anyOrder;
    private final StepTree steps = new StepTree();
    private final byte[] deck;
    private final int maxFlees;
    private final boolean fleeCountMatters;
    private final boolean endlessShuffles;
    private SearchLayer current = new SearchLayer();
    private SearchLayer next = new SearchLayer();
    private int nodes;
    private int nodeLimit;
    private long byteLimit;
    private boolean skippedSome;

    public RoomSearch(CompiledRules rules) {
        this.rules = rules;
        state = new ScoundrelState(rules);
        plans = new RoomPlans(rules);
        heuristic = new DeckHeuristic(rules);
        anyOrder = new AnyOrderCheck(rules);
        int cards = rules.deckSize();
        deck = new byte[cards];
        maxFlees = rules.maxFlees();
        boolean always = rules.fleeAllowed == FleeAllowed.ALWAYS;
        fleeCountMatters = rules.fleeShuffled || maxFlees < (always ? cards * cards : cards);
        endlessShuffles = always && rules.fleeShuffled;
    }

    @Override
    public Outcome solve(State<ScoundrelMove, ScoundrelView, ScoundrelEvent> position, Budget budget, MoveList line) {
        ScoundrelState start = (ScoundrelState) position;
        nodeLimit = budget.nodes();
        byteLimit = (long) budget.mebibytes() << 20;
        nodes = 0;
        line.clear();
        if (start.isOver() || start.flees() > maxFlees) {
            return start.isWon() ? Outcome.WON : Outcome.LOST;
        }
        for (long width = FIRST_WIDTH; ; width *= WIDENING) {
            skippedSome = false;
            Outcome outcome = pass(start, (int) Math.min(width, Integer.MAX_VALUE));
            if (outcome == Outcome.WON) {
                state.copyFrom(start);
                steps.retrace(state, plans, line);
            }
            if (outcome != Outcome.LOST || !skippedSome) {
                return outcome;
            }
        }
    }

    /** Returns the number of rooms that the last call examined. */
    @Override
    public int nodes() {
        return nodes;
    }

    private Outcome pass(ScoundrelState start, int width) {
        steps.clear();
        state.copyFrom(start);
        state.deck().reveal();
        current.clear(0);
        next.clear(state.deck().size());
        Outcome outcome = expand(StepTree.ROOT, width);
        while (outcome == Outcome.IN_PROGRESS) {
            SearchLayer done = current;
            current = next;
            next = done;
            next.clear(Math.max(0, current.deckSize() - (rules.roomSize - 1)));
            outcome = advance(width);
        }
        return outcome;
    }

    private Outcome advance(int width) {
        int count = current.rank(width);
        skippedSome |= count > width;
        for (int rank = 0; rank < Math.min(count, width); rank++) {
            long step = current.step(rank);
            state.deck().load(current.cards(), current.deckStart(rank), current.deckSize());
            state.enterRoom(Step.player(step), Step.carried(step), Step.flees(step));
            Outcome outcome = expand(steps.add(step, current.parent(rank)), width);
            if (outcome != Outcome.IN_PROGRESS) {
                return outcome;
            }
        }
        return count == 0 ? Outcome.LOST : Outcome.IN_PROGRESS;
    }

    // Plays out the room at hand, and each room that fleeing leads to.
    private Outcome expand(int parent, int width) {
        int cards = state.deck().size() + rules.roomSize;
        // Without shuffles, flees only rotate the cards, and soon bring the first room back.
        int rooms = rules.fleeShuffled ? Math.max(cards, width) : cards;
        for (int tried = 1; ; tried++) {
            if (nodes == nodeLimit || current.bytes() + next.bytes() + steps.bytes() > byteLimit) {
                return Outcome.UNFINISHED;
            }
            nodes++;
            plans.list(state);
            if (plans.count() > 0) {
                if (state.deck().size() == 0) {
                    steps.add(Step.of(rules.inNewRoom(plans.player(healthiest())), Cards.NONE, state.flees()), parent);
                    return Outcome.WON;
                }
                offerPlans(parent);
            }
            if (!state.canFlee() || state.flees() == maxFlees) {
                return Outcome.IN_PROGRESS;
            }
            if (tried == rooms) {
                skippedSome |= rules.fleeShuffled;
                return Outcome.IN_PROGRESS;
            }
            state.apply(Cards.FLEE, null);
        }
    }

    private void offerPlans(int parent) {
        int size = state.deck().size();
        state.deck().store(deck, 0);
        if (parent == StepTree.ROOT) {
            for (int i = 0; i < size; i++) {
                deck[i] = (byte) Cards.kind(deck[i]);
            }
        }
        heuristic.count(deck, size, bestWeaponAtHand());
        int number = -1;
        for (int plan = 0; plan < plans.count(); plan++) {
            int carried = Cards.kind(plans.carried(plan));
            int player = heuristic.simplify(rules.inNewRoom(plans.player(plan)), carried);
            if (heuristic.isHopeless(player, carried)
                    || (endlessShuffles
                            && size < AnyOrderCheck.MOST_CARDS
                            && !anyOrder.canSurvive(player, carried, deck, size))) {
                continue;
            }
            if (number < 0) {
                number = next.deck(deck, fleeCountMatters ? state.flees() : 0);
            }
            next.offer(number, Step.of(player, carried, state.flees()), parent, heuristic.estimate(player, carried));
        }
    }

    private int bestWeaponAtHand() {
        int best = Player.weapon(state.player());
        for (long room = state.room(); room != 0; room >>>= 8) {
            int card = Room.card(room, 0);
            best = Math.max(best, Cards.isWeapon(card) ? Cards.value(card) : 0);
        }
        return best;
    }

    private int healthiest() {
        int best = 0;
        for (int plan = 1; plan < plans.count(); plan++) {
            if (Player.hp(plans.player(plan)) > Player.hp(plans.player(best))) {
                best = plan;
            }
        }
        return best;
    }
}
