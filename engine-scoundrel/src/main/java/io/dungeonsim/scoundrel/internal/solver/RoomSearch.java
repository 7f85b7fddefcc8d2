package io.dungeonsim.scoundrel.internal.solver;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules.FleeAllowed;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.Cards;
import io.dungeonsim.scoundrel.internal.Player;
import io.dungeonsim.scoundrel.internal.Room;
import io.dungeonsim.scoundrel.internal.RoomPlans;
import io.dungeonsim.scoundrel.internal.Rulebook;
import io.dungeonsim.scoundrel.internal.ScoundrelState;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Solvable;

/**
 * The exact solver. It advances room by room, a {@link Layer} at a time, and follows only the most promising positions
 * of each. If that finds no win it starts again with more of them. A deal is lost only once a pass has followed every
 * position that is not dominated or doomed.
 */
public final class RoomSearch implements Solvable.Search<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private static final int FIRST_WIDTH = 1;
    private static final int WIDENING = 4;

    private final Rulebook rules;
    private final ScoundrelState state;
    private final RoomPlans plans;
    private final Remaining remaining;
    private final FreeOrder freeOrder;
    private final Trail trail = new Trail();
    private final byte[] deck;
    private final int mostFlees;
    private final boolean fleeCountMatters;
    private final boolean endlessShuffles;
    private Layer current = new Layer();
    private Layer next = new Layer();
    private int nodes;
    private int nodeLimit;
    private long byteLimit;
    private boolean skippedSome;

    public RoomSearch(Rulebook rules) {
        this.rules = rules;
        state = new ScoundrelState(rules);
        plans = new RoomPlans(rules);
        remaining = new Remaining(rules);
        freeOrder = new FreeOrder(rules);
        int cards = rules.deckSize();
        deck = new byte[cards];
        mostFlees = rules.mostFlees();
        boolean always = rules.fleeAllowed == FleeAllowed.ALWAYS;
        fleeCountMatters = rules.fleeShuffled || mostFlees < (always ? cards * cards : cards);
        endlessShuffles = always && rules.fleeShuffled;
    }

    @Override
    public Outcome solve(State<ScoundrelMove, ScoundrelView, ScoundrelEvent> position, Budget budget, MoveList line) {
        ScoundrelState start = (ScoundrelState) position;
        nodeLimit = budget.nodes();
        byteLimit = (long) budget.mebibytes() << 20;
        nodes = 0;
        line.clear();
        if (start.isOver() || start.flees() > mostFlees) {
            return start.isWon() ? Outcome.WON : Outcome.LOST;
        }
        for (long width = FIRST_WIDTH; ; width *= WIDENING) {
            skippedSome = false;
            Outcome outcome = pass(start, (int) Math.min(width, Integer.MAX_VALUE));
            if (outcome == Outcome.WON) {
                state.copyFrom(start);
                trail.retrace(state, plans, line);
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
        trail.clear();
        state.copyFrom(start);
        state.deck().reveal();
        current.clear(0);
        next.clear(state.deck().size());
        Outcome outcome = expand(Trail.ROOT, width);
        while (outcome == Outcome.IN_PROGRESS) {
            Layer done = current;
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
            Outcome outcome = expand(trail.add(step, current.parent(rank)), width);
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
            if (nodes == nodeLimit || current.bytes() + next.bytes() + trail.bytes() > byteLimit) {
                return Outcome.UNFINISHED;
            }
            nodes++;
            plans.list(state);
            if (plans.count() > 0) {
                if (state.deck().size() == 0) {
                    trail.add(Step.of(rules.inNewRoom(plans.player(healthiest())), Cards.NONE, state.flees()), parent);
                    return Outcome.WON;
                }
                offerPlans(parent);
            }
            if (!state.canFlee() || state.flees() == mostFlees) {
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
        if (parent == Trail.ROOT) {
            for (int i = 0; i < size; i++) {
                deck[i] = (byte) Cards.kind(deck[i]);
            }
        }
        remaining.count(deck, size, bestWeaponAtHand());
        int number = -1;
        for (int plan = 0; plan < plans.count(); plan++) {
            int carried = Cards.kind(plans.carried(plan));
            int player = remaining.simplify(rules.inNewRoom(plans.player(plan)), carried);
            if (remaining.dooms(player, carried)
                    || (endlessShuffles
                            && size < FreeOrder.MOST_CARDS
                            && !freeOrder.canSurvive(player, carried, deck, size))) {
                continue;
            }
            if (number < 0) {
                number = next.deck(deck, fleeCountMatters ? state.flees() : 0);
            }
            next.offer(number, Step.of(player, carried, state.flees()), parent, remaining.promise(player, carried));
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
