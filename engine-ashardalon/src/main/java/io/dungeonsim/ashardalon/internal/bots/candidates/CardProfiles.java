package io.dungeonsim.ashardalon.internal.bots.candidates;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.Encounter;
import io.dungeonsim.ashardalon.internal.turn.VillainPhase;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Measures what each card does by playing it in a {@link ProbeArena} with every face of the die, and caches the result. This
 * works for a designer's card as for a printed one, and depends only on the rules.
 */
public final class CardProfiles {
    /** The first range too far to matter. Range 0 is adjacent, 1 is the same tile, and each further tile adds 1. */
    public static final int FAR = 5;

    /** The heroes' hit points that one damage to a monster is worth. */
    private static final float HP_PER_DAMAGE = 1.5f;

    /**
     * What using a card does.
     *
     * @param range how far it strikes without a step, or -1 if it does no damage
     * @param charges whether a walk comes before the attack
     * @param targets how many of three enemies it can hurt; 0 if it also needs a second enemy
     * @param atLeast the chance of each amount of damage or more to one enemy of {@link ProbeArena#armorClass}
     * @param strength the mean of that damage
     * @param heals the hit points that it gives to a badly wounded pair
     * @param armorBonus the armor class that it gives
     */
    public record PowerProfile(
            int range, boolean charges, int targets, List<Float> atLeast, float strength, float heals, int armorBonus) {
        public boolean attacks() {
            return range >= 0;
        }

        /** Returns the profile of a card that does this only a share of the time. */
        PowerProfile times(float share) {
            List<Float> chances = atLeast.stream().map(chance -> share * chance).collect(toUnmodifiableList());
            return new PowerProfile(range, charges, targets, chances, share * strength, share * heals, armorBonus);
        }
    }

    /** What a monster does in one activation, to a hero at each range. */
    public static final class MonsterProfile {
        public final float[] harm = new float[FAR + 1];

        /** The ranges, as bits, at which it hurts a second hero too. */
        public long areaRanges;

        /** Whether it brings more monsters if left alone. */
        public boolean bringsMonsters;

        /** The most that it harms one hero. */
        public float threat;
    }

    /**
     * The harm that an encounter does in one round.
     *
     * @param near to another hero on the tile of the hero who drew it
     * @param far to a hero elsewhere
     */
    public record EncounterProfile(float own, float near, float far, float monsters) {}

    private static final Effect ENCOUNTER_AND_ROUND = (position, frame) -> {
        if (frame.step == 0) {
            position.call(Encounter.DRAW, frame);
            return 1;
        }
        if (position.pieces.inPlay(frame.piece)) {
            position.turn.setEncounterDue(false);
            position.call(VillainPhase.INSTANCE, frame);
            for (Trigger trigger : List.of(Trigger.HERO_PHASE_START, Trigger.HERO_PHASE_END, Trigger.EXPLORATION_END)) {
                trigger.fire(position, frame, frame.self, -1);
            }
        }
        return Effect.DONE;
    };

    final BotVersion version;

    private final CardTraits traits;
    private final Probe probe;
    private final ProbeArena arena;
    private final EffectRunner runner;
    private final @Nullable PowerProfile[] powers;
    private final @Nullable MonsterProfile[] monsterProfiles;
    private final @Nullable EncounterProfile[] encounters;

    public CardProfiles(CompiledRules rules, BotVersion version) {
        this.version = version;
        traits = new CardTraits(rules);
        probe = new Probe(rules);
        arena = probe.arena;
        runner = probe.runner;
        powers = new PowerProfile[rules.cards.length];
        monsterProfiles = new MonsterProfile[rules.cards.length];
        encounters = new EncounterProfile[rules.cards.length];
    }

    public CardTraits traits() {
        return traits;
    }

    /** Returns the armor class that {@link PowerProfile#atLeast} is measured against. */
    public int armorClass() {
        return arena.armorClass();
    }

    public PowerProfile power(Card card) {
        PowerProfile power = powers[card.index()];
        if (power == null) {
            power = version.weighsDrawbacks() ? measureBestBranch(card) : measurePower(card);
            powers[card.index()] = power;
        }
        return power;
    }

    /** Returns the profile of one side of a monster's piece. */
    public MonsterProfile monster(int piece, Card side) {
        MonsterProfile profile = monsterProfiles[side.index()];
        if (profile == null) {
            profile = side.isMonster() ? measureMonster(piece, side) : new MonsterProfile();
            monsterProfiles[side.index()] = profile;
        }
        return profile;
    }

    public EncounterProfile encounter(Card card) {
        EncounterProfile encounter = encounters[card.index()];
        if (encounter == null) {
            encounter = measureEncounter(card);
            encounters[card.index()] = encounter;
        }
        return encounter;
    }

    /** Measures each way to play a card, scaled down by its drawbacks, and returns the best. */
    private PowerProfile measureBestBranch(Card card) {
        PowerProfile best = null;
        runner.branches = 1;
        for (runner.branch = 0; runner.branch < runner.branches; runner.branch++) {
            PowerProfile power = measurePower(card);
            float worth = HP_PER_DAMAGE * power.strength() + power.heals();
            float drawback = worth > 0 ? traits.drawback(card, runner.branch) : 0;
            power = drawback > 0 ? power.times(Math.max(0, 1 - drawback / worth)) : power;
            best = best == null || power.strength() + power.heals() > best.strength() + best.heals() ? power : best;
        }
        runner.branch = 0;
        return Objects.requireNonNull(best);
    }

    private PowerProfile measurePower(Card card) {
        if (card.use().cost() == Card.Cost.NONE || card.copies() == 0) {
            return new PowerProfile(-1, false, 0, List.of(), 0, 0, 0);
        }
        int range = rangeOf(card, false);
        boolean charges = rangeOf(card, true) > range;
        long dummies = arrange(card, 0, 1);
        probe.perform(arena.position.abilities(card).action(), card.first(), 0, Dice.FACES);
        boolean needsCrowd = worstWound(dummies) == 0;
        int armorBonus = armorOfHero(runner.position) - armorOfHero(arena.position);
        dummies = arrange(card, 0, 3);
        float[] atLeast = new float[Probe.MOST_DAMAGE + 1];
        int targets = 0;
        float damageDone = 0;
        for (int face = 1; face <= Dice.FACES && range >= 0; face++) {
            probe.perform(arena.position.abilities(card).action(), card.first(), 0, face);
            for (int damage = Math.min(worstWound(dummies), Probe.MOST_DAMAGE); damage >= 0; damage--) {
                atLeast[damage]++;
            }
            damageDone += worstWound(dummies);
            targets = Math.max(targets, wounded(dummies));
        }
        List<Float> chances = IntStream.range(0, atLeast.length)
                .mapToObj(damage -> atLeast[damage] / Dice.FACES)
                .collect(toUnmodifiableList());
        return new PowerProfile(
                range, charges, needsCrowd ? 0 : targets, chances, damageDone / Dice.FACES, healing(card), armorBonus);
    }

    private static int armorOfHero(Position position) {
        return Stat.armorClass(position, position.probe(0), 0, -1);
    }

    private int rangeOf(Card card, boolean advancing) {
        runner.advancing = advancing;
        int farthest = -1;
        for (int range = 0; range < FAR; range++) {
            long dummies = arrange(card, range, 3);
            probe.perform(arena.position.abilities(card).action(), card.first(), 0, Dice.FACES);
            farthest = worstWound(dummies) > 0 ? range : farthest;
        }
        runner.advancing = false;
        return farthest;
    }

    private float healing(Card card) {
        arrange(card, 0, 1);
        arena.addCompanion(0);
        long pair = arena.position.figures.heroes();
        for (long rest = pair; rest != 0; rest = Bits.rest(rest)) {
            arena.position.figures.setHp(Bits.first(rest), 1);
        }
        float healed = 0;
        for (int face = 1; face <= Dice.FACES; face++) {
            probe.perform(arena.position.abilities(card).action(), card.first(), 0, face);
            for (long rest = pair; rest != 0; rest = Bits.rest(rest)) {
                healed += runner.position.figures.hp(Bits.first(rest)) - 1;
            }
        }
        return Math.max(0, healed / Dice.FACES);
    }

    private long arrange(Card card, int range, int dummies) {
        arena.clear();
        arena.position.pieces.play(card.first(), 0);
        return arena.addDummies(range, dummies);
    }

    private MonsterProfile measureMonster(int piece, Card side) {
        MonsterProfile monster = new MonsterProfile();
        for (int range = 0; range < FAR; range++) {
            arena.clear();
            arena.addCompanion(0);
            int figure = arena.addMonster(piece, range);
            for (int face = 1; face <= Dice.FACES && figure >= 0; face++) {
                probe.perform(arena.position.abilities(side).tactics(), piece, figure, face);
                float first = probe.harmTo(0);
                float second = probe.harmTo(1);
                monster.harm[range] += (first + second) / Dice.FACES;
                monster.areaRanges |= first > 0 && second > 0 ? 1L << range : 0;
                monster.bringsMonsters |= Long.bitCount(runner.position.figures.monsters()) > 1;
            }
            monster.harm[range] /= Bits.has(monster.areaRanges, range) ? 2 : 1;
            monster.threat = Math.max(monster.threat, monster.harm[range]);
        }
        return monster;
    }

    private EncounterProfile measureEncounter(Card card) {
        float own = 0;
        float monsters = 0;
        float[] others = new float[2];
        for (int apart = 0; apart < others.length; apart++) {
            arena.clear();
            arena.addCompanion(apart * FAR);
            arena.addDecks();
            arena.position.pieces.insert(card.first(), 0, 1);
            for (int face = 1; face <= Dice.FACES; face++) {
                probe.perform(ENCOUNTER_AND_ROUND, card.first(), 0, face);
                own += probe.harmTo(0);
                others[apart] += probe.harmTo(1);
                monsters += Math.min(1, Long.bitCount(runner.position.figures.monsters()));
            }
        }
        int trials = others.length * Dice.FACES;
        return new EncounterProfile(own / trials, others[0] / Dice.FACES, others[1] / Dice.FACES, monsters / trials);
    }

    private int worstWound(long dummies) {
        int worst = 0;
        for (long rest = dummies; rest != 0; rest = Bits.rest(rest)) {
            worst = Math.max(worst, probe.lost(Bits.first(rest)));
        }
        return worst;
    }

    private int wounded(long dummies) {
        int count = 0;
        for (long rest = dummies; rest != 0; rest = Bits.rest(rest)) {
            count += probe.lost(Bits.first(rest)) > 0 ? 1 : 0;
        }
        return count;
    }
}
