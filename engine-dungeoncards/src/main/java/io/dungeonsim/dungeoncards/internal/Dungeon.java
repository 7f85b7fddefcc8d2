package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The board and the hero. A move leaves cells empty for the {@link Dealer} to fill, so previews and strategies can play
 * it without seeing the next card. {@link Turn} has the rules of a move.
 */
public final class Dungeon {
    final CompiledRules compiled;
    /** The packed cards. The entries for the hero's cell and for empty cells are stale. */
    final long[] cells = new long[Grid.CELLS];
    /** Null if no card in play has effects. */
    final @Nullable EffectState effects;

    /** Who hears of the move that is being played. */
    @Nullable
    EventEmitter emit;

    int empty;
    int hero;
    int hp;
    int maxHp;
    int bareAttack;
    int armor;
    int weapon;
    int curse;
    int curseTurns;
    int gold;
    int floor;
    int steps;
    int exitStep;
    int kills;
    int damageTaken;
    boolean teleporting;
    /** Whether the floor's first cards have yet to be dealt. */
    boolean newBoard;
    /** The {@linkplain Scripts#id source} that killed the hero. */
    int killer;
    /** The cell that the hero stepped out of, as a set, until it is filled. */
    int vacated;

    public Dungeon(CompiledRules compiled) {
        this.compiled = compiled;
        effects = compiled.scripts.areNeeded() ? new EffectState(this) : null;
    }

    /** Puts a fresh hero on an empty floor. */
    public void start(long seed, int firstFloor, @Nullable EventEmitter events) {
        listen(events);
        maxHp = compiled.maxHp;
        hp = maxHp;
        bareAttack = compiled.attack;
        armor = 0;
        weapon = Cards.NONE;
        curse = 0;
        curseTurns = 0;
        gold = 0;
        kills = 0;
        damageTaken = 0;
        teleporting = false;
        killer = 0;
        if (effects != null) {
            effects.reset(seed);
        }
        Turn.enter(this, firstFloor);
    }

    public void copyFrom(Dungeon other) {
        System.arraycopy(other.cells, 0, cells, 0, Grid.CELLS);
        empty = other.empty;
        hero = other.hero;
        hp = other.hp;
        maxHp = other.maxHp;
        bareAttack = other.bareAttack;
        armor = other.armor;
        weapon = other.weapon;
        curse = other.curse;
        curseTurns = other.curseTurns;
        gold = other.gold;
        floor = other.floor;
        steps = other.steps;
        exitStep = other.exitStep;
        kills = other.kills;
        damageTaken = other.damageTaken;
        teleporting = other.teleporting;
        newBoard = other.newBoard;
        killer = other.killer;
        vacated = other.vacated;
        if (effects != null) {
            effects.copyFrom(other.effects());
        }
    }

    /** Returns the codes of the legal moves, as a set, unless an effect {@link #isAsking}. */
    public int moves() {
        return teleporting ? occupied() << Grid.FIRST_SWAP : Grid.ways(hero);
    }

    /** Returns the legal answers to an effect's question as a set, or 0. A code is {@link Grid#FIRST_ANSWER} more. */
    public long answers() {
        return effects == null ? 0 : effects.runner.answers();
    }

    /** Returns the answers that do nothing, as a set. */
    public long decliningAnswers() {
        return effects == null ? 0 : effects.runner.decliningAnswers();
    }

    public boolean isAsking() {
        return answers() != 0;
    }

    /** Plays a legal move up to the end of the turn or a question, and leaves empty the cells that it clears. */
    public void play(int move, @Nullable EventEmitter events) {
        listen(events);
        Turn.play(this, move);
    }

    /** Runs the effects that follow the dealing of some cells. They may ask a question, or empty more cells. */
    public void afterDeal(int dealt) {
        newBoard = false;
        if (effects != null && !isOver()) {
            effects.afterDeal(dealt);
        }
    }

    /** Returns whether play has ended. At 0 HP, an effect may still offer to save the hero. */
    public boolean isOver() {
        return isDead() || floor == compiled.lastFloor;
    }

    public boolean isDead() {
        return hp == 0 && !isAsking();
    }

    /** Redraws the chance in effects. */
    public void reseedEffects(long seed) {
        if (effects != null) {
            effects.runner.resample(seed);
        }
    }

    /** Returns whether an effect has drawn on chance since {@link #reseedEffects}. */
    public boolean usedChance() {
        return effects != null && effects.runner.draws() > 0;
    }

    public void put(int cell, long card) {
        cells[cell] = card;
        empty &= ~(1 << cell);
    }

    public long card(int cell) {
        return cells[cell];
    }

    /** Returns the cells that hold a card. */
    public int occupied() {
        return Grid.ALL & ~empty & ~(1 << hero);
    }

    /** Returns the cells that wait for a card. */
    public int empty() {
        return empty;
    }

    public int hero() {
        return hero;
    }

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return maxHp;
    }

    public int armor() {
        return armor;
    }

    /** Returns the held weapon, or none. */
    public int weapon() {
        return weapon;
    }

    public int charges(int cell) {
        return effects == null ? 0 : effects.charges(cell);
    }

    public int weaponBonus() {
        return Cards.value(weapon);
    }

    /** Returns how many clashes the held weapon outlasts. */
    public int spareCharges() {
        return effects == null ? 0 : Math.max(0, effects.charges(Places.HELD) - 1);
    }

    public int curse() {
        return curse;
    }

    public int curseTurns() {
        return curseTurns;
    }

    public int bareAttack() {
        return bareAttack;
    }

    public int attack() {
        return Math.max(0, bareAttack + weaponBonus() - curse);
    }

    public int gold() {
        return gold;
    }

    public int counter(int counter) {
        return effects().runner.counter(counter);
    }

    public void setGold(int amount) {
        gold = amount;
    }

    public void setCounter(int counter, int value) {
        effects().runner.setCounter(counter, value);
    }

    public int floor() {
        return floor;
    }

    public int steps() {
        return steps;
    }

    /** Returns how many more steps bring the exit. */
    public int stepsToExit() {
        return Math.max(0, exitStep - steps);
    }

    public boolean isTeleporting() {
        return teleporting;
    }

    /** Returns the exit's cell, or -1 if there is none. */
    public int exit() {
        int exits = steps < exitStep && !compiled.written ? 0 : showing(Cards.EXITS);
        return exits == 0 ? -1 : Grid.first(exits);
    }

    /** Returns the cells that show a card of some {@linkplain Cards#kinds kinds}. A mimic in disguise shows gold. */
    public int showing(int kinds) {
        int found = 0;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            found |= (1 << cell) & Cards.maskIfAmong(cells[cell], kinds);
        }
        return found & occupied();
    }

    /** Makes every card what it seems: no gold is a mimic, and chests are empty. */
    public void forgetHiddenCards() {
        for (int left = occupied() & ~showing(Cards.MONSTERS); left != 0; left = Grid.rest(left)) {
            cells[Grid.first(left)] = Cards.hiding(cells[Grid.first(left)], Cards.NONE);
        }
    }

    /** Becomes a position at the start of a turn for trying a card in, with some HP and a filler in each empty cell. */
    public void becomeTrial(int trialHp, long filler) {
        hp = trialHp;
        teleporting = false;
        effects().stop();
        forgetHiddenCards();
        for (int left = empty; left != 0; left = Grid.rest(left)) {
            put(Grid.first(left), filler);
        }
    }

    /** Returns the state of the effects, which code that runs an effect can rely on. */
    EffectState effects() {
        return Objects.requireNonNull(effects);
    }

    /** Returns whether there is a card at a {@linkplain Places place}. */
    boolean holds(int place) {
        return place < Grid.CELLS ? place >= 0 && (occupied() >> place & 1) != 0 : at(place) != Cards.NONE;
    }

    boolean holdsMonster(int place) {
        return holds(place) && Cards.isAmong(at(place), Cards.MONSTERS);
    }

    /** Returns whether a place has a card that effects can change, which the exit is not. */
    boolean holdsChangeable(int place) {
        return holds(place) && Cards.kind(at(place)) != CardKind.EXIT;
    }

    /** Returns the card at a place that {@link #holds} one. */
    long at(int place) {
        return place < Grid.CELLS ? cells[place] : place == Places.HELD ? weapon : effects().loot;
    }

    @SuppressWarnings("ReferenceEquality")
    private void listen(@Nullable EventEmitter events) {
        // Storing a reference costs a write barrier, and in a batch it is always null.
        if (emit != events) {
            emit = events;
        }
    }
}
