package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Goal;
import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.adventure.Objective;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Party;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.ashardalon.internal.turn.Exploration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Sums up the whole position in numbers that name no card, as one row of a network's inputs after the features. */
public final class Outlook {
    private enum Note {
        BIAS,
        ASKS_ACTION,
        IN_HERO_PHASE,
        ONE_ACTION_LEFT,
        TWO_ACTIONS_LEFT,
        ATTACK_LEFT,
        ON_EDGE,
        ENCOUNTER_AHEAD,
        ENCOUNTER_DRAWN,
        BLACK_TILES_BITE,
        ALONE,
        PAIR,
        PARTY_SIZE,
        SURGES,
        NO_SURGE,
        ONE_SURGE,
        LIFE,
        ROOT_OF_LIFE,
        LEAST_HP,
        ACTIVE_HP,
        ACTIVE_FRAIL,
        NEXT_HP,
        FRAIL,
        DOWNED,
        DOOMED,
        POISONED,
        DAZED,
        ACTIVE_POISONED,
        NEXT_DAZED,
        VETERANS,
        ARMOR,
        EXPERIENCE,
        CAN_CANCEL,
        AT_WILL_STRENGTH,
        STORED_DAMAGE,
        ACTIVE_STORED_DAMAGE,
        STORED_HEALING,
        OTHER_POWERS,
        OTHER_ITEMS,
        LASTING_ITEMS,
        CURSES,
        ACTIVE_CURSED,
        ENVIRONMENT,
        LASTING_HARM,
        MARKERS,
        ON_MARKERS,
        BORNE_TOKENS,
        LAID_TOKENS,
        MONSTERS,
        MONSTERS_NEAR,
        MONSTER_HP,
        THREAT,
        HARM_THIS_TURN,
        HARM_NEXT_TURN,
        HARM_A_ROUND,
        SCOUTS,
        VILLAIN_HP,
        BESIDE_ACTIVE,
        NEAR_ACTIVE,
        NEAR_NEXT,
        USUAL_MONSTER_HP,
        USUAL_MONSTER_ARMOR,
        TOGETHER,
        SPREAD,
        ACTIVE_TO_EDGE,
        PARTY_TO_EDGE,
        HUNTING,
        KILLS_LEFT,
        ROOT_OF_KILLS_LEFT,
        LAST_KILL,
        ENOUGH_MONSTERS,
        SEARCHING,
        SEARCHED,
        GOALS_LEFT,
        GOAL_LEFT,
        QUARRY,
        QUARRY_HP,
        RAIDING,
        CLOCK,
        FETCHING,
        LEAVERS,
        NEAREST_TO_GOAL,
        MEAN_TO_GOAL,
        VILLAGERS,
        VILLAGER_HP,
        VILLAGERS_THREATENED
    }

    /** The inputs of a network: the features of an option, then these notes. */
    public static final int INPUTS = Feature.COUNT + Note.values().length;

    private static final int FRAIL_HP = 2;
    private static final int MOST_TILES = 8;

    private final Scene scene;
    private final Rows row = new Rows();
    private final float[] notes = new float[INPUTS - Feature.COUNT];
    private final int[] holdable;
    private final int[] lasting;
    private final float usualHp;
    private final float usualArmor;

    public Outlook(Survey survey) {
        scene = survey.scene;
        Card[] pieces = scene.table.box.pieces;
        holdable = IntStream.range(0, pieces.length)
                .filter(piece -> pieces[piece].isPower() || pieces[piece].kind == CardKind.TREASURE)
                .toArray();
        lasting = IntStream.range(0, pieces.length)
                .filter(piece -> pieces[piece].isEncounter()
                        && pieces[piece].kind != CardKind.EVENT
                        && pieces[piece].kind != CardKind.EVENT_ATTACK)
                .toArray();
        float hp = 0;
        float armor = 0;
        int[] monsters = scene.table.box.deckPieces[Deck.MONSTERS];
        for (int piece : monsters) {
            hp += Math.min(6, pieces[piece].hp) - 1.5f;
            armor += pieces[piece].armorClass - 15;
        }
        usualHp = hp / Math.max(1, monsters.length);
        usualArmor = armor / Math.max(1, monsters.length) / 2;
    }

    /** Describes the position that the survey saw last. The row lasts until the next call. */
    public Rows describe() {
        Arrays.fill(notes, 0);
        noteTurn();
        noteHealth();
        noteCards();
        noteEncounters();
        noteEnemies();
        notePlaces();
        Objective objective = scene.objective;
        if (objective != null) {
            noteGoal(objective);
        }
        row.clear();
        row.startRow();
        for (int note = 0; note < notes.length; note++) {
            row.add(Feature.COUNT + note, notes[note]);
        }
        return row;
    }

    /** Returns whether the goal is yet to be found, so that nothing tells how hard it will be. */
    public boolean isSearching() {
        return scene.isSearching();
    }

    private void add(Note note, float value) {
        notes[note.ordinal()] += value;
    }

    private void add(Note note, boolean holds) {
        add(note, holds ? 1 : 0);
    }

    private void noteTurn() {
        Table table = scene.table;
        add(Note.BIAS, 1);
        add(Note.ASKS_ACTION, table.choice.question == Question.ACTION);
        if (table.turn.phase == Phase.HERO) {
            int left = Actions.left(table);
            add(Note.IN_HERO_PHASE, 1);
            add(Note.ONE_ACTION_LEFT, left == 1);
            add(Note.TWO_ACTIONS_LEFT, left == 2);
            add(Note.ATTACK_LEFT, left > 0 && !table.turn.attacked);
            add(Note.ON_EDGE, Exploration.sidesFrom(table, table.figures.square(table.turn.active)) != 0);
        } else {
            add(Note.ENCOUNTER_AHEAD, table.turn.encounterDue);
        }
        if (table.choice.question == Question.CANCEL_ENCOUNTER) {
            Lore.Mishap mishap = scene.lore.mishap(table.pieces.card(table.asker().piece));
            add(Note.ENCOUNTER_DRAWN, (mishap.own() + mishap.near() + mishap.monsters()) / 2);
        }
        add(Note.BLACK_TILES_BITE, table.settings.encounterOnBlackTile());
        add(Note.ALONE, table.seats() == 1);
        add(Note.PAIR, table.seats() == 2);
        add(Note.PARTY_SIZE, Math.max(0, table.seats() - 2) / 2f);
    }

    private void noteHealth() {
        Table table = scene.table;
        Party party = table.party;
        int active = table.turn.active;
        int next = table.leftOf(active);
        int surges = Math.min(party.surges, 8);
        float life = 0;
        int least = 12;
        int downed = 0;
        for (int hero = 0; hero < table.seats(); hero++) {
            life += surges * Stat.surgeValue(table, hero) / (float) table.seats();
            if (!Bits.has(party.escaped, hero)) {
                int hp = table.figures.hp(hero);
                life += hp;
                least = Math.min(least, hp);
                downed += hp == 0 ? 1 : 0;
                add(Note.FRAIL, hp <= FRAIL_HP);
                add(Note.ARMOR, (scene.armorClass(hero) - 16) / 2f / table.seats());
            }
        }
        add(Note.SURGES, (surges - downed) / 3f);
        add(Note.NO_SURGE, surges <= downed);
        add(Note.ONE_SURGE, surges == downed + 1);
        add(Note.LIFE, (life - 20) / 10);
        add(Note.ROOT_OF_LIFE, (float) Math.sqrt(life) / 2 - 2);
        add(Note.LEAST_HP, (least - 4) / 4f);
        add(Note.ACTIVE_HP, (Math.min(12, table.figures.hp(active)) - 5) / 4f);
        add(Note.ACTIVE_FRAIL, table.figures.hp(active) <= FRAIL_HP);
        add(Note.NEXT_HP, (Math.min(12, table.figures.hp(next)) - 5) / 4f);
        add(Note.DOWNED, downed);
        add(Note.DOOMED, downed > surges);
        add(Note.POISONED, Long.bitCount(party.poisoned));
        add(Note.DAZED, Long.bitCount(party.dazed));
        add(Note.ACTIVE_POISONED, Bits.has(party.poisoned, active));
        add(Note.NEXT_DAZED, Bits.has(party.dazed, next));
        add(Note.VETERANS, Long.bitCount(party.veterans));
        add(Note.EXPERIENCE, Math.min(15, party.experience) / 5f);
        add(Note.CAN_CANCEL, party.experience >= table.settings.cancelCost());
    }

    private void noteCards() {
        Table table = scene.table;
        Pieces pieces = table.pieces;
        for (int piece : holdable) {
            if (!pieces.inPlay(piece) || pieces.is(piece, Pieces.FLIPPED)) {
                continue;
            }
            Card card = pieces.card(piece);
            Lore.Power power = scene.lore.power(card);
            if (card.kind == CardKind.AT_WILL) {
                add(Note.AT_WILL_STRENGTH, (power.strength() - 0.6f) / table.seats());
            } else if (card.kind == CardKind.TREASURE && card.after == Card.After.STAYS) {
                add(Note.LASTING_ITEMS, card.price / 1500f / table.seats());
            } else if (power.attacks()) {
                add(Note.STORED_DAMAGE, power.strength() / 4);
                add(Note.ACTIVE_STORED_DAMAGE, pieces.holder(piece) == table.turn.active ? power.strength() / 3 : 0);
            } else if (power.heals() > 0) {
                add(Note.STORED_HEALING, power.heals() / 6);
            } else {
                add(card.isPower() ? Note.OTHER_POWERS : Note.OTHER_ITEMS, 1 / 3f);
            }
        }
    }

    private void noteEncounters() {
        Table table = scene.table;
        for (int piece : lasting) {
            if (table.pieces.inPlay(piece)) {
                Card card = table.pieces.card(piece);
                Lore.Mishap mishap = scene.lore.mishap(card);
                add(card.marksTile() ? Note.MARKERS : card.kind == CardKind.CURSE ? Note.CURSES : Note.ENVIRONMENT, 1);
                add(Note.ACTIVE_CURSED, card.kind == CardKind.CURSE && table.pieces.holds(table.turn.active, piece));
                add(Note.LASTING_HARM, (mishap.own() + mishap.monsters()) / 2);
            }
        }
        Tokens tokens = table.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (tokens.card(token).kind == CardKind.TOKEN && !tokens.isPortable(token)) {
                boolean onQuarry = tokens.place(token) >= 0
                        && Bits.has(
                                table.figures.tilesUnder(scene.quarry & table.figures.objects),
                                Squares.tile(tokens.place(token)));
                add(onQuarry ? Note.CLOCK : tokens.place(token) < 0 ? Note.BORNE_TOKENS : Note.LAID_TOKENS, 1 / 3f);
            }
        }
        add(Note.ON_MARKERS, Long.bitCount(table.figures.on(table.figures.heroes(), tokens.marked())));
    }

    private void noteEnemies() {
        Table table = scene.table;
        Figures figures = table.figures;
        int active = table.turn.active;
        int next = table.leftOf(active);
        long standing = figures.standing();
        for (long rest = scene.enemies & figures.monsters; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            Lore.Menace menace = scene.menace(enemy);
            int range = scene.rangeToNearest(enemy, standing);
            float harm = menace.harm[range] / 2;
            int toActive = scene.range(enemy, figures.square(active));
            add(Note.MONSTERS, 1 / 3f);
            add(Note.MONSTERS_NEAR, range <= 3 ? 1 / 3f : 0);
            add(
                    Bits.has(figures.villains, enemy) ? Note.VILLAIN_HP : Note.MONSTER_HP,
                    Math.min(20, hpToKill(enemy)) / 6f);
            add(Note.THREAT, menace.threat * scene.activations(enemy) / 4);
            add(Note.HARM_THIS_TURN, scene.actsFor(enemy, active) ? harm : 0);
            add(Note.HARM_NEXT_TURN, scene.actsFor(enemy, next) ? harm : 0);
            add(Note.HARM_A_ROUND, harm * scene.activations(enemy) / 2);
            add(Note.SCOUTS, menace.scouts && range > 1 && (table.board.open() & figures.tiles(enemy)) != 0);
            add(Note.BESIDE_ACTIVE, toActive == 0 ? 0.5f : 0);
            add(Note.NEAR_ACTIVE, toActive <= 2 ? 0.5f : 0);
            add(Note.NEAR_NEXT, scene.range(enemy, figures.square(next)) <= 2 ? 0.5f : 0);
            add(Note.VILLAGERS_THREATENED, scene.rangeToNearest(enemy, figures.villagers) <= 2 ? 1 / 3f : 0);
        }
        add(Note.USUAL_MONSTER_HP, usualHp);
        add(Note.USUAL_MONSTER_ARMOR, usualArmor);
        for (long rest = figures.villagers; rest != 0; rest = Bits.rest(rest)) {
            add(Note.VILLAGER_HP, figures.hp(Bits.first(rest)) / 4f);
        }
        add(Note.VILLAGERS, figures.villagers != 0);
    }

    private int hpToKill(int enemy) {
        Card next = scene.table.figures.card(enemy).secondSide;
        return scene.table.figures.hp(enemy) + (next == null ? 0 : next.hp);
    }

    private void notePlaces() {
        Table table = scene.table;
        long heroes = table.figures.heroes();
        float share = 1f / Math.max(1, Long.bitCount(heroes));
        long lead = table.figures.tiles(table.turn.active);
        for (long rest = heroes; rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            float toEdge = Math.min(3, distance(hero, table.board.open()));
            add(Note.PARTY_TO_EDGE, toEdge * share);
            add(Note.ACTIVE_TO_EDGE, hero == table.turn.active ? toEdge : 0);
            add(Note.SPREAD, distance(hero, lead) * share / 2);
        }
        add(Note.TOGETHER, (Long.bitCount(heroes) - Long.bitCount(table.figures.tilesUnder(heroes))) / 2f);
    }

    private int distance(int hero, long tiles) {
        return Math.min(MOST_TILES, scene.table.board.distance(scene.table.figures.tiles(hero), tiles));
    }

    private void noteGoal(Objective objective) {
        Table table = scene.table;
        Figures figures = table.figures;
        Goal goal = objective.goal();
        List<Goal> goals = Goals.all(table);
        for (int i = goals.size() - 1; i > 0 && !goal.equals(goals.get(i)); i--) {
            add(Note.GOALS_LEFT, 1);
        }
        if (goal instanceof Goal.Kills kills) {
            int left = Math.min(24, kills.count() - table.party.kills);
            add(Note.HUNTING, 1);
            add(Note.KILLS_LEFT, (left - 6) / 4f);
            add(Note.ROOT_OF_KILLS_LEFT, (float) Math.sqrt(left) - 2);
            add(Note.LAST_KILL, left == 1);
            add(Note.ENOUGH_MONSTERS, !objective.explore());
            return;
        }
        if (objective.explore()) {
            add(Note.SEARCHING, 1);
            add(Note.SEARCHED, (Math.min(20, table.board.count()) - 8) / 5f);
            return;
        }
        add(Note.GOAL_LEFT, 1 - (float) goal.share(table, table.probe(table.turn.active)));
        for (long rest = scene.quarry; rest != 0; rest = Bits.rest(rest)) {
            add(Note.QUARRY, 1 / 3f);
            add(Note.QUARRY_HP, Math.min(20, hpToKill(Bits.first(rest))) / 6f);
        }
        add(Note.RAIDING, (scene.quarry & figures.objects) != 0);
        add(Note.FETCHING, objective.fetch());
        add(Note.LEAVERS, Long.bitCount(objective.leavers()) / 2f);
        long tiles = objective.reach() | figures.tilesUnder(scene.quarry);
        for (int token = 0; token < table.tokens.count() && objective.fetch(); token++) {
            tiles |= table.tokens.isPortable(token) ? 1L << Squares.tile(table.tokens.place(token)) : 0;
        }
        long seekers = objective.leavers() == 0 ? figures.heroes() : objective.leavers();
        int nearest = MOST_TILES;
        for (long rest = seekers; rest != 0; rest = Bits.rest(rest)) {
            int distance = distance(Bits.first(rest), tiles);
            nearest = Math.min(nearest, distance);
            add(Note.MEAN_TO_GOAL, distance / 3f / Long.bitCount(seekers));
        }
        add(Note.NEAREST_TO_GOAL, nearest / 3f);
    }
}
