package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.VillainPhase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Measures what {@link CardProfiles} leaves out: drawbacks, bonuses, and what a card does for as long as it stays in
 * play. It plays each card in a {@link ProbeArena}, and caches the result, which depends only on the rules.
 */
public final class CardTraits {
    /** The distances from a marker, in tiles, at which {@link Lasting#harm} is measured. */
    public static final int DISTANCES = 3;

    /** What a new monster costs the heroes, in hit points. */
    public static final float MONSTER_HARM = 2;

    /** A token that a card leaves is taken to stay for the rest of a usual game. */
    private static final int LASTING_ROUNDS = 15;

    private static final int MAKER_RANGE = 3;
    private static final int MAKER_TRIALS = 10;

    /** What a card adds to its holder's attacks. */
    public record Bonus(int adjacent, int ranged, int damage, int armorClass) {}

    /**
     * How using a card plays out.
     *
     * @param readsDie whether the face of the die matters beyond hitting or missing
     * @param offersChoice whether it has a {@code choose} or a {@code may}
     * @param drawback what its cheapest branch costs the party, in hit points
     */
    public record Usage(boolean readsDie, boolean offersChoice, float drawback) {}

    /** What a card or token in play does in one round. */
    public static final class Lasting {
        /**
         * The harm to a hero at each distance from the card's marker. For a card with no marker, it is the distance from
         * the other heroes.
         */
        public final float[] harm = new float[DISTANCES];

        public float monsters;
    }

    private static final List<Trigger> BEFORE_VILLAIN_PHASE =
            List.of(Trigger.TURN_START, Trigger.HERO_PHASE_START, Trigger.HERO_PHASE_END, Trigger.EXPLORATION_END);

    /** A turn in which the hero does nothing, and no encounter is due. */
    private static final Effect QUIET_TURN = (position, frame) -> {
        position.turn.setEncounterDue(false);
        for (Trigger trigger : BEFORE_VILLAIN_PHASE) {
            trigger.fire(position, frame, frame.self, -1);
        }
        position.call(VillainPhase.INSTANCE, frame);
        return Effect.DONE;
    };

    /** The moments of a turn, with no monster acting. */
    private static final Effect TURN_TRIGGERS = (position, frame) -> {
        for (Trigger trigger : BEFORE_VILLAIN_PHASE) {
            trigger.fire(position, frame, frame.self, -1);
        }
        Trigger.VILLAIN_PHASE_START.fire(position, frame, frame.self, -1);
        Trigger.VILLAIN_PHASE_END.fire(position, frame, frame.self, -1);
        return Effect.DONE;
    };

    private final CompiledRules rules;
    private final Probe probe;
    private final Position arena;
    private final boolean[] listens;
    private final @Nullable Bonus[] bonuses;
    private final @Nullable Usage[] usages;
    private final @Nullable Lasting[] lasting;
    private final boolean[] measuredAsMaker;
    private final boolean[] makers;

    CardTraits(CompiledRules rules) {
        this.rules = rules;
        probe = new Probe(rules);
        arena = probe.arena.position;
        bonuses = new Bonus[rules.cards.length];
        usages = new Usage[rules.cards.length];
        lasting = new Lasting[rules.cards.length];
        measuredAsMaker = new boolean[rules.pieces.length];
        makers = new boolean[rules.pieces.length];
        listens = new boolean[rules.cards.length];
        for (Listener[] listeners : rules.effects.listeners) {
            for (Listener listener : listeners) {
                listens[rules.pieces[listener.piece()].index()] = true;
            }
        }
    }

    /** Returns whether a card has any trigger. */
    public boolean listens(Card card) {
        return listens[card.index()];
    }

    public Bonus bonus(Card card) {
        Bonus bonus = bonuses[card.index()];
        if (bonus == null) {
            bonus = measureBonus(card);
            bonuses[card.index()] = bonus;
        }
        return bonus;
    }

    public Usage usage(Card card) {
        Usage usage = usages[card.index()];
        if (usage == null) {
            usage = card.use().cost() == Card.Cost.NONE ? new Usage(false, false, 0) : measureUsage(card);
            usages[card.index()] = usage;
        }
        return usage;
    }

    public Lasting lasting(Card card) {
        Lasting found = lasting[card.index()];
        if (found == null) {
            boolean mayAct = listens(card) || card.isEncounter() || card.kind() == CardKind.TOKEN;
            found = mayAct ? measureLasting(card) : new Lasting();
            lasting[card.index()] = found;
        }
        return found;
    }

    /** Returns whether monsters come for as long as a piece's figure stands, by its card or the adventure's. */
    public boolean makesMonsters(int piece) {
        if (!measuredAsMaker[piece]) {
            measureMaker(piece);
        }
        return makers[piece];
    }

    /** Returns what using a card costs the party, in hit points, when its choices get one answer. */
    float drawback(Card card, int branch) {
        arrangeForUse(card);
        probe.runner.branch = branch;
        float harm = 0;
        List<Card> leftInPlay = new ArrayList<>();
        for (int face = 1; face <= Dice.FACES; face++) {
            probe.perform(rules.abilities(card).action(), card.first(), 0, face);
            int monsters = monsterCards(probe.runner.position) - monsterCards(arena);
            harm += probe.harmTo(0) + probe.harmTo(1) + MONSTER_HARM * Math.max(0, monsters);
            Tokens tokens = probe.runner.position.tokens;
            for (int token = 0; token < tokens.count(); token++) {
                leftInPlay.add(tokens.card(token));
            }
        }
        probe.runner.branch = 0;
        // Measured last, because it rearranges the arena.
        for (Card token : leftInPlay) {
            harm += LASTING_ROUNDS * (lasting(token).harm[0] + MONSTER_HARM * lasting(token).monsters);
        }
        return harm / Dice.FACES;
    }

    /** Gives the first hero a card, a companion and an adjacent enemy. */
    private void arrangeForUse(Card card) {
        probe.arena.clear();
        probe.arena.addCompanion(0);
        probe.arena.addDecks();
        probe.arena.addDummies(0, 1);
        arena.pieces.play(card.first(), 0);
    }

    // Cards are counted, so that exchanging one monster for a group brings none.
    private static int monsterCards(Position position) {
        int count = 0;
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            count +=
                    position.pieces.inPlay(piece) && position.pieces.card(piece).isMonster() ? 1 : 0;
        }
        return count;
    }

    private Bonus measureBonus(Card card) {
        probe.arena.clear();
        long near = probe.arena.addDummies(0, 1);
        long far = probe.arena.addDummies(2, 1);
        if (near == 0 || far == 0) {
            return new Bonus(0, 0, 0, 0);
        }
        bringIntoPlay(card);
        Frame frame = arena.probe(0);
        return new Bonus(
                Stat.ATTACK.of(arena, frame, 0, Bits.first(near)),
                Stat.ATTACK.of(arena, frame, 0, Bits.first(far)),
                Stat.DAMAGE.of(arena, frame, 0, Bits.first(near)),
                Stat.AC.of(arena, frame, 0, -1));
    }

    private Usage measureUsage(Card card) {
        arrangeForUse(card);
        Position after = probe.runner.position;
        Set<List<Number>> results = new HashSet<>();
        probe.runner.branches = 1;
        for (int face = 1; face <= Dice.FACES; face++) {
            after.copyFrom(arena);
            after.dice.setChooser(new SameFace(face));
            probe.runner.play(rules.abilities(card).action(), card.first(), 0, -1);
            results.add(List.of(
                    after.counted(GameMetric.DAMAGE_DEALT),
                    after.counted(GameMetric.ENCOUNTERS),
                    probe.harmTo(0) + probe.harmTo(1),
                    probe.newMonsters(),
                    after.tokens.count()));
        }
        after.dice.setChooser(null);
        int branches = probe.runner.branches;
        float least = drawback(card, 0);
        for (int branch = 1; branch < branches; branch++) {
            least = Math.min(least, drawback(card, branch));
        }
        return new Usage(results.size() > 2, branches > 1, least);
    }

    private record SameFace(int face) implements Dice.Chooser {
        @Override
        public int face(Frame rolling) {
            return face;
        }

        @Override
        public int pick(int count) {
            return -1;
        }
    }

    private Lasting measureLasting(Card card) {
        Lasting found = new Lasting();
        for (int distance = 0; distance < DISTANCES; distance++) {
            probe.arena.clear();
            probe.arena.addDecks();
            bringIntoPlay(card);
            probe.arena.moveHero(distance);
            probe.arena.addCompanion(card.marksTile() ? distance : 0);
            for (int face = 1; face <= Dice.FACES; face++) {
                probe.perform(QUIET_TURN, card.first(), 0, face);
                found.harm[distance] += probe.harmTo(0) / Dice.FACES;
                found.monsters += Math.min(1, probe.newMonsters()) / (float) (DISTANCES * Dice.FACES);
            }
        }
        return found;
    }

    private void bringIntoPlay(Card card) {
        if (card.marksTile()) {
            arena.pieces.enqueue(card.first(), 0);
            arena.addToken(card.first(), arena.figures.square(0), 0);
        } else if (card.kind() == CardKind.TOKEN) {
            arena.addToken(card.first(), Tokens.onHero(0), 0);
        } else {
            arena.pieces.play(card.first(), card.kind() == CardKind.ENVIRONMENT ? Pieces.NOBODY : 0);
        }
    }

    private void measureMaker(int piece) {
        measuredAsMaker[piece] = true;
        makers[piece] = makesMonstersUnder(rules.adventure.card(), piece);
        for (Card chamber : rules.adventure.chambers()) {
            makers[piece] |= listens(chamber) && makesMonstersUnder(chamber, piece);
        }
    }

    private boolean makesMonstersUnder(Card ruleCard, int piece) {
        boolean anyTrigger = listens(rules.pieces[piece]) || listens(ruleCard);
        return anyTrigger && monstersMade(ruleCard, piece, true) > monstersMade(ruleCard, piece, false);
    }

    // Where the figure is absent, an ordinary monster stands in, so that "while any monster lives" marks none.
    private int monstersMade(Card ruleCard, int piece, boolean present) {
        probe.arena.clear();
        arena.pieces.play(ruleCard.first(), Pieces.NOBODY);
        if (present) {
            probe.arena.add(piece, MAKER_RANGE);
        } else if (rules.pieces[piece].isMonster()) {
            probe.arena.addDummies(MAKER_RANGE, 1);
        }
        arena.pieces.build(Decks.MONSTERS, 1, card -> !card.setAside());
        int made = 0;
        for (int trial = 1; trial <= MAKER_TRIALS; trial++) {
            probe.perform(TURN_TRIGGERS, ruleCard.first(), 0, trial * Dice.FACES / MAKER_TRIALS - trial % 2);
            made += Math.min(1, probe.newMonsters());
        }
        return made;
    }
}
