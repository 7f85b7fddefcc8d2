package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;
import io.dungeonsim.game.Checksum;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Dungeon} that only effects need. It also finds the triggers that hear each moment. */
final class EffectState {
    final Runner<Dungeon> runner;
    /** Draws the cards that effects make. */
    final Dealer dealer;

    /** Whether the stage that is running has queued anything, so that the next stage must wait behind it. */
    boolean queued;
    /** The last card or house rule to act, which is blamed if cards are dealt for ever. */
    @Nullable
    Script latest;

    /** Whether a move has begun and its curse has not yet been counted. */
    boolean inTurn;
    /** Whether the hero was cursed in this turn, which is therefore not one of the curse's own. */
    boolean curseIsNew;
    /** False only if no monster is poisoned, which saves looking at each. */
    boolean mayBePoisoned;
    /** Where the hero stood as the turn began. */
    int origin;
    /** The cell that he clashed with. */
    int aim;
    /** The cells whose cards an effect has placed since the last deal. */
    int arrived;
    /** The card at {@link Places#LOOT}. */
    int loot;

    private final Dungeon dungeon;
    private final Scripts scripts;
    /** For each place, how far its card's charges are from those that it was dealt with. */
    private final int[] chargeChanges = new int[Places.COUNT];

    private boolean floorIsNew;

    EffectState(Dungeon dungeon) {
        this.dungeon = dungeon;
        scripts = dungeon.compiled.scripts;
        runner = new Runner<>(scripts.program(), dungeon);
        dealer = new Dealer(dungeon.compiled);
    }

    void reset(long seed) {
        runner.reset(seed);
        Arrays.fill(chargeChanges, 0);
        queued = false;
        latest = null;
        inTurn = false;
        curseIsNew = false;
        loot = Cards.NONE;
    }

    void copyFrom(EffectState other) {
        runner.copyFrom(other.runner);
        if (dungeon.compiled.written) {
            System.arraycopy(other.chargeChanges, 0, chargeChanges, 0, Places.COUNT);
        }
        queued = false;
        latest = other.latest;
        inTurn = other.inTurn;
        curseIsNew = other.curseIsNew;
        mayBePoisoned = other.mayBePoisoned;
        origin = other.origin;
        aim = other.aim;
        arrived = other.arrived;
        loot = other.loot;
        floorIsNew = other.floorIsNew;
    }

    /** Adds what only written effects can change. */
    void checksum(Checksum sum) {
        sum.add(dungeon.maxHp).add(dungeon.bareAttack).add(dungeon.exitStep).add(dungeon.empty);
        for (int place = 0; place <= Places.HELD; place++) {
            sum.add(charges(place));
        }
        runner.checksum(sum);
    }

    void beginTurn(int cell) {
        inTurn = true;
        origin = dungeon.hero;
        aim = cell;
    }

    void clearBoard() {
        Arrays.fill(chargeChanges, 0, Grid.CELLS, 0);
        arrived = 0;
        floorIsNew = true;
        mayBePoisoned = false;
    }

    /** Tells the effects that the card at a place is leaving play. */
    void forget(int place) {
        chargeChanges[place] = 0;
        arrived &= ~(1 << place);
        runner.removed(place);
    }

    void swapped(int one, int other) {
        int change = chargeChanges[one];
        chargeChanges[one] = chargeChanges[other];
        chargeChanges[other] = change;
        arrived = Grid.exchanged(arrived, one, other);
        runner.swapped(one, other);
    }

    /** Notes that the weapon at a place replaces the held one. */
    void hold(int place) {
        forget(Places.HELD);
        chargeChanges[Places.HELD] = chargeChanges[place];
    }

    void setLoot(int card) {
        loot = card;
        chargeChanges[Places.LOOT] = 0;
    }

    int charges(int place) {
        return dungeon.holds(place) ? firstCharges(place) + chargeChanges[place] : 0;
    }

    void setCharges(int place, int charges) {
        chargeChanges[place] = charges - firstCharges(place);
    }

    /** Queues a stage of the {@link Turn} about a card if anything else is queued, and returns whether it did. */
    boolean defers(int stage, int card) {
        if (queued) {
            runner.then(stage, card, Places.NOWHERE, 0);
        }
        return queued;
    }

    void queue(int stage, int amount) {
        runner.then(stage, Places.NOWHERE, Places.NOWHERE, amount);
        queued = true;
    }

    void run() {
        if (queued) {
            runner.run();
            paused();
        }
    }

    void answer(int answer) {
        if (dungeon.emit != null) {
            dungeon.emit.answered(answer);
        }
        runner.answer(answer);
        paused();
    }

    void stop() {
        runner.stop();
        queued = false;
        loot = Cards.NONE;
    }

    /** Queues the effects of a card that is taken. */
    void play(int place, int row) {
        for (Script script : scripts.of(row)) {
            runner.play(script, place);
            queued |= script.hasEffect();
        }
        fire(Moment.TAKEN, place, Cards.value(dungeon.at(place)));
    }

    /** Fires a moment that is about the card at a place: its own triggers, and then the house rules'. */
    void fire(int moment, int place, int amount) {
        if (scripts.listens(moment)) {
            fireForSource(moment, Cards.row(dungeon.at(place)), place, amount);
        }
    }

    /** As {@link #fire}, for a card that may have left play, or for a house rule. */
    void fireForSource(int moment, int source, int place, int amount) {
        if (scripts.listens(moment)) {
            fireOwn(moment, source, place, Places.NOWHERE, amount);
            fireHouseRules(moment, place, Places.NOWHERE, amount);
        }
    }

    void fireForCard(int moment, int place, int target, int amount) {
        if (dungeon.holds(place)) {
            fireOwn(moment, Cards.row(dungeon.at(place)), place, target, amount);
        }
    }

    void fireClash(int cell) {
        fire(Moment.CLASH, cell, 0);
        if (scripts.listens(Moment.WIELDED) && dungeon.holdsMonster(cell) && dungeon.holds(Places.HELD)) {
            fireForCard(Moment.WIELDED, Places.HELD, cell, 0);
            fireHouseRules(Moment.WIELDED, Places.HELD, cell, 0);
        }
    }

    /** Fires a moment of the whole game: for the cards in some cells, the held weapon and the house rules. */
    void fireForAll(int moment, int cells, int target) {
        if (!scripts.listens(moment)) {
            return;
        }
        for (int left = scripts.listeners(dungeon.cells, moment) & cells; left != 0; left = Grid.rest(left)) {
            fireInTurn(moment, Grid.first(left), target);
        }
        if (scripts.listens(Cards.row(dungeon.weapon), moment) && dungeon.weapon != Cards.NONE) {
            fireInTurn(moment, Places.HELD, target);
        }
        fireHouseRules(moment, Places.NOWHERE, target, 0);
    }

    /** Queues what may save the hero, and then his death. Returns false if there is nothing. */
    boolean fireWouldDie(int source, int place) {
        if (!scripts.listens(Moment.WOULD_DIE)) {
            return false;
        }
        if (place != Places.HELD) {
            fireForCard(Moment.WOULD_DIE, Places.HELD, place, 0);
        }
        fireForSource(Moment.WOULD_DIE, source, place, 0);
        queue(Turn.DIE, source);
        return true;
    }

    /** Returns whether anything can follow a deal. If so, {@link #afterDeal} must be called. */
    boolean followsDeals() {
        return scripts.listens(Moment.DEALT) || scripts.listens(Moment.FLOOR_STARTED);
    }

    void afterDeal(int dealt) {
        int fresh = scripts.listens(Moment.DEALT) ? (dealt | arrived) & dungeon.occupied() : 0;
        arrived = 0;
        for (; fresh != 0; fresh = Grid.rest(fresh)) {
            int cell = Grid.first(fresh);
            if (scripts.listens(Cards.row(dungeon.cells[cell]), Moment.DEALT)) {
                fireInTurn(Moment.DEALT, cell, Places.NOWHERE);
            }
            fireHouseRules(Moment.DEALT, cell, Places.NOWHERE, 0);
        }
        if (floorIsNew) {
            floorIsNew = false;
            fireForAll(Moment.FLOOR_STARTED, dungeon.occupied(), Places.NOWHERE);
        }
        run();
    }

    /** Fires a card's triggers, unless the effects that are queued before them take it out of play. */
    private void fireInTurn(int moment, int place, int target) {
        if (queued) {
            runner.then(Turn.CARD_TRIGGERS, place, target, moment);
        } else {
            fireForCard(moment, place, target, 0);
        }
    }

    private void fireOwn(int moment, int source, int place, int target, int amount) {
        if (scripts.listens(source, moment)) {
            int waiting = runner.waiting();
            for (Script script : scripts.of(source)) {
                runner.fire(moment, script, place, target, amount);
            }
            queued |= runner.waiting() > waiting;
        }
    }

    private void fireHouseRules(int moment, int place, int target, int amount) {
        if (scripts.houseRulesListen(moment)) {
            runner.fireHouseRules(moment, place, target, amount);
            queued = true;
        }
    }

    private void paused() {
        queued = false;
        if (dungeon.emit != null && runner.isAsking()) {
            dungeon.emit.asked();
        }
    }

    private int firstCharges(int place) {
        return dungeon.compiled.table.charges(Cards.row(dungeon.at(place)));
    }
}
