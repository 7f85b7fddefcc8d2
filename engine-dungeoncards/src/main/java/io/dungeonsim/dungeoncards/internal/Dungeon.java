package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import org.jspecify.annotations.Nullable;

/**
 * The board, the hero, and what each move does to them. There is no chance here: a move leaves cells empty for the
 * {@link Dealer} to fill, so previews and strategies can play it without seeing the next card.
 */
public final class Dungeon {
    private static final int MONSTERS = Cards.kinds(CardKind::isMonster);
    private static final int GHOSTS = Cards.kinds(CardKind.GHOST::equals);
    private static final int WEAPONS = Cards.kinds(CardKind.WEAPON::equals);
    private static final int GOLD = Cards.kinds(CardKind.GOLD::equals);
    private static final int SUPPLIES =
            WEAPONS | GOLD | Cards.kinds(kind -> kind == CardKind.SHIELD || kind == CardKind.POTION);

    final CompiledRules compiled;
    /** The packed cards. The entries for the hero's cell and for empty cells are stale. */
    final long[] cells = new long[Grid.CELLS];

    int empty;
    int hero;
    int hp;
    int armor;
    int weapon;
    int curse;
    int curseTurns;
    int gold;
    int floor;
    int steps;
    int kills;
    int damageTaken;
    boolean teleporting;
    /** The row of the card that killed the hero. */
    int killer;
    /** The cell that the hero stepped out of, as a set, until it is filled. */
    int vacated;

    public Dungeon(CompiledRules compiled) {
        this.compiled = compiled;
    }

    /** Puts a fresh hero on an empty floor. */
    public void start(int firstFloor, @Nullable EventEmitter emit) {
        hp = compiled.maxHp;
        armor = 0;
        weapon = Cards.NONE;
        curse = 0;
        curseTurns = 0;
        gold = 0;
        kills = 0;
        damageTaken = 0;
        teleporting = false;
        killer = 0;
        enter(firstFloor, emit);
    }

    public void copyFrom(Dungeon other) {
        System.arraycopy(other.cells, 0, cells, 0, Grid.CELLS);
        empty = other.empty;
        hero = other.hero;
        hp = other.hp;
        armor = other.armor;
        weapon = other.weapon;
        curse = other.curse;
        curseTurns = other.curseTurns;
        gold = other.gold;
        floor = other.floor;
        steps = other.steps;
        kills = other.kills;
        damageTaken = other.damageTaken;
        teleporting = other.teleporting;
        killer = other.killer;
        vacated = other.vacated;
    }

    /** Returns the codes of the legal moves, as a set. */
    public int moves() {
        return teleporting ? occupied() << Grid.FIRST_SWAP : Grid.ways(hero);
    }

    /** Plays a legal move, and leaves empty the cells that it clears. */
    public void play(int move, @Nullable EventEmitter emit) {
        if (move >= Grid.FIRST_SWAP) {
            teleporting = false;
            swapWith(move - Grid.FIRST_SWAP, emit);
            return;
        }
        int cell = Grid.next(hero, move);
        if (clash(cell, emit)) {
            stepTo(cell, emit);
        }
        if (compiled.hasLastingEffects && hp > 0) {
            endTurn(emit);
        }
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

    public int armor() {
        return armor;
    }

    public int weaponBonus() {
        return Cards.value(weapon);
    }

    public int curse() {
        return curse;
    }

    public int attack() {
        return Math.max(0, compiled.attack + weaponBonus() - curse);
    }

    public int gold() {
        return gold;
    }

    public int floor() {
        return floor;
    }

    public int steps() {
        return steps;
    }

    public boolean isTeleporting() {
        return teleporting;
    }

    /** Returns the exit's cell, or -1 before it appears. */
    public int exit() {
        for (int left = steps < compiled.exitStep ? 0 : occupied(); left != 0; left = Grid.rest(left)) {
            if (cells[Grid.first(left)] == compiled.table.exit) {
                return Grid.first(left);
            }
        }
        return -1;
    }

    /** Resolves the card in a cell, and returns whether the hero now steps there. */
    private boolean clash(int cell, @Nullable EventEmitter emit) {
        long card = cells[cell];
        if (Cards.hidden(card) != Cards.NONE && Cards.isAmong(card, GOLD)) {
            return revealMimic(cell, emit);
        }
        if (emit != null) {
            emit.clashed(cell, card);
        }
        if (Cards.isAmong(card, MONSTERS)) {
            return fight(cell, emit);
        }
        if (card == compiled.table.exit) {
            enter(floor + 1, emit);
            return false;
        }
        take(cell, card, emit);
        return hp > 0;
    }

    private boolean revealMimic(int cell, @Nullable EventEmitter emit) {
        int mimic = Cards.hidden(cells[cell]);
        cells[cell] = mimic;
        if (emit != null) {
            emit.mimicRevealed(cell, mimic);
            emit.clashed(cell, mimic);
        }
        hurt(mimic, power(mimic), emit);
        return hp > 0 && fight(cell, emit);
    }

    private boolean fight(int cell, @Nullable EventEmitter emit) {
        int damage = attack();
        if (emit != null && weapon != Cards.NONE) {
            emit.weaponSpent(weapon);
        }
        weapon = Cards.NONE;
        boolean ghost = Cards.isAmong(cells[cell], GHOSTS);
        if (!ghost && strike(cell, damage, emit)) {
            return true;
        }
        hurt(cells[cell], Cards.value(cells[cell]), emit);
        if (ghost && hp > 0) {
            swapWith(cell, emit);
        }
        return false;
    }

    /** Deals damage to a monster, and returns whether it died. */
    private boolean strike(int cell, int damage, @Nullable EventEmitter emit) {
        long monster = cells[cell];
        if (emit != null) {
            emit.monsterHit(cell, monster, damage);
        }
        if (damage < Cards.value(monster)) {
            cells[cell] = Cards.plus(monster, -damage);
            return false;
        }
        empty |= 1 << cell;
        kills++;
        return true;
    }

    private void take(int cell, long card, @Nullable EventEmitter emit) {
        if (Cards.isAmong(card, SUPPLIES)) {
            collect(card, emit);
        } else {
            takeSpecial(cell, card, emit);
        }
    }

    // Which of these cards comes next cannot be predicted, so masks are faster than a switch.
    private void collect(long card, @Nullable EventEmitter emit) {
        int value = Cards.value(card);
        int healed = Math.min(value & Cards.maskIfAmong(card, compiled.healingKinds), compiled.maxHp - hp);
        hp += healed;
        armor += value & Cards.maskIfAmong(card, compiled.armorKinds);
        gold += value & Cards.maskIfAmong(card, GOLD);
        int isWeapon = Cards.maskIfAmong(card, WEAPONS);
        weapon = ((int) card & isWeapon) | (weapon & ~isWeapon);
        if (emit != null) {
            emit.collected(card, healed, this);
        }
    }

    private void takeSpecial(int cell, long card, @Nullable EventEmitter emit) {
        int value = Cards.value(card);
        switch (Cards.kind(card)) {
            case FIREBALL -> {
                for (int hit = monsters() & Grid.beside(cell); hit != 0; hit = Grid.rest(hit)) {
                    strike(Grid.first(hit), value, emit);
                }
            }
            case TELEPORT -> teleporting = true;
            case POISON -> spreadPoison(power(card), value, emit);
            case CHEST -> {
                int loot = Cards.hidden(card);
                if (emit != null) {
                    emit.chestOpened(loot);
                }
                if (loot != Cards.NONE) {
                    take(cell, loot, emit);
                }
            }
            case SPIKE_TRAP -> hurt(card, value, emit);
            case CURSE -> {
                curse = value;
                // The end of this turn takes one off.
                curseTurns = power(card) + 1;
                if (emit != null) {
                    emit.cursed(value, power(card));
                }
            }
            case PIT -> {
                if (hp < value) {
                    die(card, emit);
                }
            }
            default -> throw new IllegalStateException("a " + Cards.kind(card) + " cannot be taken");
        }
    }

    private void hurt(long source, int damage, @Nullable EventEmitter emit) {
        int absorbed = Math.min(armor, damage);
        armor -= absorbed;
        hp -= damage - absorbed;
        damageTaken += damage;
        if (emit != null && damage > 0) {
            emit.heroHurt(source, damage, absorbed, Math.max(hp, 0));
        }
        if (hp <= 0) {
            die(source, emit);
        }
    }

    private void die(long source, @Nullable EventEmitter emit) {
        hp = 0;
        killer = Cards.row(source);
        if (emit != null) {
            emit.heroDied(source);
        }
    }

    private void spreadPoison(int turns, int damage, @Nullable EventEmitter emit) {
        for (int left = turns == 0 ? 0 : monsters(); left != 0; left = Grid.rest(left)) {
            int cell = Grid.first(left);
            if (Cards.kind(cells[cell]) != CardKind.SKELETON) {
                cells[cell] = Cards.poisoned(cells[cell], turns, damage);
                if (emit != null) {
                    emit.monsterPoisoned(cell, cells[cell]);
                }
            }
        }
    }

    private void stepTo(int cell, @Nullable EventEmitter emit) {
        int from = hero;
        hero = cell;
        vacated = 1 << from;
        empty = (empty & ~(1 << cell)) | vacated;
        steps++;
        if (emit != null) {
            emit.heroMoved(from, cell, steps);
        }
        if (steps == compiled.exitStep) {
            put(from, compiled.table.exit);
            if (emit != null) {
                emit.cardDealt(from, compiled.table.exit);
            }
        }
    }

    private void swapWith(int cell, @Nullable EventEmitter emit) {
        if (emit != null) {
            emit.swapped(hero, cell, cells[cell]);
        }
        cells[hero] = cells[cell];
        hero = cell;
    }

    private void enter(int next, @Nullable EventEmitter emit) {
        floor = next;
        steps = 0;
        hero = Grid.CENTRE;
        vacated = 0;
        empty = Grid.ALL & ~(1 << hero);
        if (emit != null) {
            emit.floorStarted(floor, floor == compiled.goalFloor);
        }
    }

    private void endTurn(@Nullable EventEmitter emit) {
        int monsters = monsters();
        for (int left = monsters; left != 0; left = Grid.rest(left)) {
            int cell = Grid.first(left);
            int turns = Cards.poisonTurns(cells[cell]);
            int damage = Cards.poisonDamage(cells[cell]);
            if (turns > 0 && !strike(cell, damage, emit)) {
                cells[cell] = Cards.poisoned(cells[cell], turns - 1, damage);
            }
        }
        for (int near = monsters & ~empty & Grid.beside(hero); near != 0 && hp > 0; near = Grid.rest(near)) {
            long monster = cells[Grid.first(near)];
            if (Cards.kind(monster) == CardKind.DRAGON) {
                hurt(monster, power(monster), emit);
            }
        }
        if (curseTurns > 0 && hp > 0 && --curseTurns == 0) {
            curse = 0;
            if (emit != null) {
                emit.curseLifted();
            }
        }
    }

    /** Returns the cells that show a monster. A mimic in disguise is not among them, so nothing gives it away. */
    private int monsters() {
        int monsters = 0;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            monsters |= (1 << cell) & Cards.maskIfAmong(cells[cell], MONSTERS);
        }
        return monsters & occupied();
    }

    private int power(long card) {
        return compiled.table.power(Cards.row(card));
    }
}
