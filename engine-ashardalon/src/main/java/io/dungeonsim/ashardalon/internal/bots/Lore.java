package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.turn.Encounter;
import io.dungeonsim.ashardalon.internal.turn.VillainPhase;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What each card does, found by playing it in an empty hall with every face of the die. So a designer's card is
 * understood as well as a printed one. The findings depend on the rules alone.
 */
final class Lore {
    /** A range is 0 for adjacent, 1 for the same tile, and from there one more for each tile. This one is too far. */
    static final int FAR = 5;

    private static final int MOST_DAMAGE = 8;
    private static final float DAZED_HARM = 0.6f;
    private static final float POISONED_HARM = 1.2f;

    /**
     * What using a card does.
     *
     * @param range how far it strikes without a step, or -1 if it does no damage
     * @param charges whether a walk comes before the attack
     * @param targets how many of three enemies it can hurt; 0 if it also needs a second enemy
     * @param atLeast the chance of each amount of damage or more to one enemy of {@link Hall#armorClass}
     * @param strength the mean of that damage
     * @param heals the hit points that it gives to a badly wounded pair
     * @param guards the armor class that it gives
     */
    record Power(
            int range, boolean charges, int targets, List<Float> atLeast, float strength, float heals, int guards) {
        boolean attacks() {
            return range >= 0;
        }
    }

    /** What a monster does in one activation, to a hero at each range. */
    static final class Menace {
        final float[] harm = new float[FAR + 1];

        /** The ranges, as bits, at which it hurts a second hero too. */
        long sweeps;

        /** Whether it brings more monsters if left alone. */
        boolean scouts;

        /** The most that it harms one hero. */
        float threat;
    }

    /**
     * The harm that an encounter does in one round.
     *
     * @param near to another hero on the tile of the hero who drew it
     * @param far to a hero elsewhere
     */
    record Mishap(float own, float near, float far, float monsters) {}

    private static final Op ENCOUNTER_AND_ROUND = (table, frame) -> {
        if (frame.step == 0) {
            table.call(Encounter.DRAW, frame);
            return 1;
        }
        if (table.pieces.inPlay(frame.piece)) {
            table.turn.encounterDue = false;
            table.call(VillainPhase.INSTANCE, frame);
            for (Trigger trigger : List.of(Trigger.HERO_PHASE_START, Trigger.HERO_PHASE_END, Trigger.EXPLORATION_END)) {
                trigger.fire(table, frame, frame.self, -1);
            }
        }
        return Op.DONE;
    };

    private final Hall hall;
    private final Stage stage;
    private final @Nullable Power[] powers;
    private final @Nullable Menace[] menaces;
    private final @Nullable Mishap[] mishaps;

    Lore(Box box) {
        hall = new Hall(box);
        stage = new Stage(box);
        powers = new Power[box.cards.length];
        menaces = new Menace[box.cards.length];
        mishaps = new Mishap[box.cards.length];
    }

    /** Returns the armor class that {@link Power#atLeast} is measured against. */
    int armorClass() {
        return hall.armorClass();
    }

    Power power(Card card) {
        Power power = powers[card.index];
        if (power == null) {
            power = tryPower(card);
            powers[card.index] = power;
        }
        return power;
    }

    /** Returns the menace of one side of a piece. */
    Menace menace(int piece, Card side) {
        Menace menace = menaces[side.index];
        if (menace == null) {
            menace = side.isMonster() ? tryMonster(piece, side) : new Menace();
            menaces[side.index] = menace;
        }
        return menace;
    }

    Mishap mishap(Card card) {
        Mishap mishap = mishaps[card.index];
        if (mishap == null) {
            mishap = tryEncounter(card);
            mishaps[card.index] = mishap;
        }
        return mishap;
    }

    private Power tryPower(Card card) {
        if (card.cost == Card.Cost.NONE || card.copies == 0) {
            return new Power(-1, false, 0, List.of(), 0, 0, 0);
        }
        int range = rangeOf(card, false);
        boolean charges = rangeOf(card, true) > range;
        long dummies = arrange(card, 0, 1);
        perform(card.action, card.first, 0, Dice.FACES);
        boolean needsCrowd = worstWound(dummies) == 0;
        int guards = armorOfHero(stage.table) - armorOfHero(hall.table);
        dummies = arrange(card, 0, 3);
        float[] atLeast = new float[MOST_DAMAGE + 1];
        int targets = 0;
        float damageDone = 0;
        for (int face = 1; face <= Dice.FACES && range >= 0; face++) {
            perform(card.action, card.first, 0, face);
            for (int damage = Math.min(worstWound(dummies), MOST_DAMAGE); damage >= 0; damage--) {
                atLeast[damage]++;
            }
            damageDone += worstWound(dummies);
            targets = Math.max(targets, wounded(dummies));
        }
        List<Float> chances = IntStream.range(0, atLeast.length)
                .mapToObj(damage -> atLeast[damage] / Dice.FACES)
                .toList();
        return new Power(
                range, charges, needsCrowd ? 0 : targets, chances, damageDone / Dice.FACES, healing(card), guards);
    }

    private static int armorOfHero(Table table) {
        return Stat.armorClass(table, table.probe(0), 0, -1);
    }

    private int rangeOf(Card card, boolean advancing) {
        stage.advancing = advancing;
        int farthest = -1;
        for (int range = 0; range < FAR; range++) {
            long dummies = arrange(card, range, 3);
            perform(card.action, card.first, 0, Dice.FACES);
            farthest = worstWound(dummies) > 0 ? range : farthest;
        }
        stage.advancing = false;
        return farthest;
    }

    private float healing(Card card) {
        arrange(card, 0, 1);
        hall.addCompanion(0);
        long pair = hall.table.figures.heroes();
        for (long rest = pair; rest != 0; rest = Bits.rest(rest)) {
            hall.table.figures.setHp(Bits.first(rest), 1);
        }
        float healed = 0;
        for (int face = 1; face <= Dice.FACES; face++) {
            perform(card.action, card.first, 0, face);
            for (long rest = pair; rest != 0; rest = Bits.rest(rest)) {
                healed += stage.table.figures.hp(Bits.first(rest)) - 1;
            }
        }
        return Math.max(0, healed / Dice.FACES);
    }

    private long arrange(Card card, int range, int dummies) {
        hall.clear();
        hall.table.pieces.play(card.first, 0);
        return hall.addDummies(range, dummies);
    }

    private Menace tryMonster(int piece, Card side) {
        Menace menace = new Menace();
        for (int range = 0; range < FAR; range++) {
            hall.clear();
            hall.addCompanion(0);
            int monster = hall.addMonster(piece, range);
            for (int face = 1; face <= Dice.FACES && monster >= 0; face++) {
                perform(side.tactics, piece, monster, face);
                float first = harmTo(0);
                float second = harmTo(1);
                menace.harm[range] += (first + second) / Dice.FACES;
                menace.sweeps |= first > 0 && second > 0 ? 1L << range : 0;
                menace.scouts |= Long.bitCount(stage.table.figures.monsters) > 1;
            }
            menace.harm[range] /= Bits.has(menace.sweeps, range) ? 2 : 1;
            menace.threat = Math.max(menace.threat, menace.harm[range]);
        }
        return menace;
    }

    private Mishap tryEncounter(Card card) {
        float own = 0;
        float monsters = 0;
        float[] others = new float[2];
        for (int apart = 0; apart < others.length; apart++) {
            hall.clear();
            hall.addCompanion(apart * FAR);
            hall.addDecks();
            hall.table.pieces.insert(card.first, 0, 1);
            for (int face = 1; face <= Dice.FACES; face++) {
                perform(ENCOUNTER_AND_ROUND, card.first, 0, face);
                own += harmTo(0);
                others[apart] += harmTo(1);
                monsters += Math.min(1, Long.bitCount(stage.table.figures.monsters));
            }
        }
        int trials = others.length * Dice.FACES;
        return new Mishap(own / trials, others[0] / Dice.FACES, others[1] / Dice.FACES, monsters / trials);
    }

    private void perform(Op effect, int piece, int self, int face) {
        stage.table.copyFrom(hall.table);
        stage.table.resample(Luck.rolling(face));
        stage.play(effect, piece, self, -1);
    }

    private float harmTo(int hero) {
        Table after = stage.table;
        if (hero >= after.seats()) {
            return 0;
        }
        return lost(hero)
                + (Bits.has(after.party.dazed, hero) ? DAZED_HARM : 0)
                + (Bits.has(after.party.poisoned, hero) ? POISONED_HARM : 0);
    }

    private int lost(int figure) {
        return Math.max(0, Math.min(MOST_DAMAGE, hall.table.figures.hp(figure) - stage.table.figures.hp(figure)));
    }

    private int worstWound(long dummies) {
        int worst = 0;
        for (long rest = dummies; rest != 0; rest = Bits.rest(rest)) {
            worst = Math.max(worst, lost(Bits.first(rest)));
        }
        return worst;
    }

    private int wounded(long dummies) {
        int count = 0;
        for (long rest = dummies; rest != 0; rest = Bits.rest(rest)) {
            count += lost(Bits.first(rest)) > 0 ? 1 : 0;
        }
        return count;
    }
}
