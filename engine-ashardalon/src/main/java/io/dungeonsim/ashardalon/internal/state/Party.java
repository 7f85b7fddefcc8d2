package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.internal.board.Bits;
import java.util.Arrays;

/** What the heroes have besides their figures and cards. A set of heroes has a bit for each seat. */
public final class Party {
    private final Position position;
    private final int[] savings = new int[CompiledRules.SEATS];
    private long dazed;
    private long poisoned;
    private long veterans;
    private long escaped;
    private int surges;
    private int experience;
    private int kills;
    private int dungeon;
    private int dungeonsLost;
    private boolean chamberFilled;
    private int chamberCard;

    Party(Position position) {
        this.position = position;
    }

    void clear() {
        veterans = 0;
        dungeon = 0;
        dungeonsLost = 0;
        Arrays.fill(savings, 0);
    }

    /** Forgets all that does not carry over to the next dungeon. */
    public void enterDungeon(int startingSurges) {
        dungeon++;
        dazed = 0;
        poisoned = 0;
        escaped = 0;
        surges = Math.max(0, startingSurges - dungeonsLost);
        experience = 0;
        kills = 0;
        chamberFilled = false;
        chamberCard = -1;
    }

    void copyFrom(Party other) {
        dazed = other.dazed;
        poisoned = other.poisoned;
        veterans = other.veterans;
        escaped = other.escaped;
        surges = other.surges;
        experience = other.experience;
        kills = other.kills;
        dungeon = other.dungeon;
        dungeonsLost = other.dungeonsLost;
        chamberFilled = other.chamberFilled;
        chamberCard = other.chamberCard;
        System.arraycopy(other.savings, 0, savings, 0, CompiledRules.SEATS);
    }

    public long dazed() {
        return dazed;
    }

    public long poisoned() {
        return poisoned;
    }

    public long with(Condition condition) {
        return condition == Condition.DAZED ? dazed : poisoned;
    }

    /** Gives or takes a hero's condition, and returns whether that changed anything. */
    public boolean setCondition(int hero, Condition condition, boolean present) {
        if (!Figures.isHero(hero) || Bits.has(with(condition), hero) == present) {
            return false;
        }
        if (condition == Condition.DAZED) {
            dazed ^= 1L << hero;
        } else {
            poisoned ^= 1L << hero;
        }
        position.events.condition(hero, condition, present);
        return true;
    }

    /** Returns the heroes at level 2. */
    public long veterans() {
        return veterans;
    }

    public void levelUp(int hero) {
        veterans |= 1L << hero;
        position.figures.setHp(
                hero,
                position.figures.hp(hero) + position.figures.card(hero).stats().hpGain());
        position.count(GameMetric.LEVEL_UPS, 1);
        position.events.levelledUp(hero);
    }

    public long escaped() {
        return escaped;
    }

    public void escape(int hero) {
        position.figures.lift(hero);
        escaped |= 1L << hero;
        position.events.escaped(hero);
    }

    public int surges() {
        return surges;
    }

    public void setSurges(int count) {
        surges = count;
    }

    public void spendSurge(int hero) {
        surges--;
        position.count(GameMetric.SURGES_USED, 1);
        position.events.surge(hero);
    }

    /** Returns the points in the experience pile. */
    public int experience() {
        return experience;
    }

    public void addExperience(int points) {
        experience += points;
        position.events.experience(points);
    }

    /** Returns the monsters defeated in this dungeon. */
    public int kills() {
        return kills;
    }

    public void countKill() {
        kills++;
        position.count(GameMetric.KILLS, 1);
    }

    /** Returns whether this dungeon's chamber has been given its monsters. */
    public boolean chamberFilled() {
        return chamberFilled;
    }

    public void markChamberFilled() {
        chamberFilled = true;
    }

    /** Returns the piece of the latest chamber card, or -1. */
    public int chamberCard() {
        return chamberCard;
    }

    public void playChamberCard(int piece) {
        position.gain(piece, Pieces.NOBODY);
        chamberCard = piece;
    }

    /** Returns the number of this dungeon in the campaign, from 1. */
    public int dungeon() {
        return dungeon;
    }

    public int dungeonsLost() {
        return dungeonsLost;
    }

    /** Counts the dungeon that has just ended as won or lost. */
    public void leaveDungeon() {
        position.events.dungeonEnded();
        position.count(GameMetric.DUNGEONS_WON, position.won() ? 1 : 0);
        dungeonsLost += position.won() ? 0 : 1;
    }

    /** Returns a hero's gold from earlier dungeons of a campaign. */
    public int savings(int hero) {
        return savings[hero];
    }

    /** Adds the treasure tokens to each hero's savings, and drops the unspent experience. */
    public void enterShop() {
        for (int seat = 0; seat < position.seats(); seat++) {
            savings[seat] += position.goldInTokens(seat);
        }
        experience = 0;
    }

    public void spendGold(int hero, int gold) {
        savings[hero] -= gold;
        position.events.gold(hero, -gold);
    }
}
