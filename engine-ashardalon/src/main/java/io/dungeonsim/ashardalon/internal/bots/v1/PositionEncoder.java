package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.Feature;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.bots.candidates.SparseRows;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.goals.GoalKinds;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Party;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.ashardalon.internal.turn.Exploration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Encodes the whole position as one row of network inputs. No input refers to a particular card. */
final class PositionEncoder {
    private enum Input {
        BIAS,
        ASKS_ACTION,
        IN_HERO_PHASE,
        ONE_ACTION_LEFT,
        TWO_ACTIONS_LEFT,
        ATTACK_LEFT,
        ON_EDGE,
        ENCOUNTER_AHEAD,
        ENCOUNTER_DRAWN,
        BLACK_TILE_ENCOUNTERS,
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
        MONSTER_BRINGERS,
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
        GOAL_ENEMIES,
        GOAL_ENEMY_HP,
        OBJECT_GOAL,
        TOKENS_ON_GOAL,
        FETCHING,
        LEAVERS,
        NEAREST_TO_GOAL,
        MEAN_TO_GOAL,
        VILLAGERS,
        VILLAGER_HP,
        VILLAGERS_THREATENED
    }

    /** The number of network inputs: a candidate's features, then the position's inputs. */
    static final int INPUTS = Feature.COUNT + Input.values().length;

    private static final int FRAIL_HP = 2;
    private static final int MOST_TILES = 8;

    private final Situation situation;
    private final SparseRows row = new SparseRows();
    private final float[] values = new float[INPUTS - Feature.COUNT];
    private final int[] holdable;
    private final int[] lasting;
    private final float usualHp;
    private final float usualArmor;

    PositionEncoder(CandidateGenerator generator) {
        situation = generator.situation();
        Card[] pieces = situation.position.rules.pieces;
        holdable = IntStream.range(0, pieces.length)
                .filter(piece -> pieces[piece].isPower() || pieces[piece].kind() == CardKind.TREASURE)
                .toArray();
        lasting = IntStream.range(0, pieces.length)
                .filter(piece -> pieces[piece].isEncounter()
                        && pieces[piece].kind() != CardKind.EVENT
                        && pieces[piece].kind() != CardKind.EVENT_ATTACK)
                .toArray();
        float hp = 0;
        float armor = 0;
        int[] monsters = situation.position.rules.deckPieces[Decks.MONSTERS];
        for (int piece : monsters) {
            hp += Math.min(6, pieces[piece].stats().hp()) - 1.5f;
            armor += pieces[piece].stats().armorClass() - 15;
        }
        usualHp = hp / Math.max(1, monsters.length);
        usualArmor = armor / Math.max(1, monsters.length) / 2;
    }

    /** Encodes the position that the generator saw last. The next call overwrites the row. */
    SparseRows encode() {
        Arrays.fill(values, 0);
        encodeTurn();
        encodeHealth();
        encodeCards();
        encodeEncounters();
        encodeEnemies();
        encodePlaces();
        Objective objective = situation.objective;
        if (objective != null) {
            encodeGoal(objective);
        }
        row.clear();
        row.startRow();
        for (int input = 0; input < values.length; input++) {
            row.add(Feature.COUNT + input, values[input]);
        }
        return row;
    }

    private void add(Input input, float value) {
        values[input.ordinal()] += value;
    }

    private void add(Input input, boolean holds) {
        add(input, holds ? 1 : 0);
    }

    private void encodeTurn() {
        Position position = situation.position;
        add(Input.BIAS, 1);
        add(Input.ASKS_ACTION, position.choice.question() == Question.ACTION);
        if (position.turn.phase() == Phase.HERO) {
            int left = Actions.left(position);
            add(Input.IN_HERO_PHASE, 1);
            add(Input.ONE_ACTION_LEFT, left == 1);
            add(Input.TWO_ACTIONS_LEFT, left == 2);
            add(Input.ATTACK_LEFT, left > 0 && !position.turn.attacked());
            add(Input.ON_EDGE, Exploration.sidesFrom(position, position.figures.square(position.turn.active())) != 0);
        } else {
            add(Input.ENCOUNTER_AHEAD, position.turn.encounterDue());
        }
        if (position.choice.question() == Question.CANCEL_ENCOUNTER) {
            CardProfiles.EncounterProfile encounter =
                    situation.profiles.encounter(position.pieces.card(position.asker().piece));
            add(Input.ENCOUNTER_DRAWN, (encounter.own() + encounter.near() + encounter.monsters()) / 2);
        }
        add(Input.BLACK_TILE_ENCOUNTERS, position.settings.encounterOnBlackTile());
        add(Input.ALONE, position.seats() == 1);
        add(Input.PAIR, position.seats() == 2);
        add(Input.PARTY_SIZE, Math.max(0, position.seats() - 2) / 2f);
    }

    private void encodeHealth() {
        Position position = situation.position;
        Party party = position.party;
        int active = position.turn.active();
        int next = position.leftOf(active);
        int surges = Math.min(party.surges(), 8);
        float life = 0;
        int least = 12;
        int downed = 0;
        for (int hero = 0; hero < position.seats(); hero++) {
            life += surges * Stat.surgeValue(position, hero) / (float) position.seats();
            if (!Bits.has(party.escaped(), hero)) {
                int hp = position.figures.hp(hero);
                life += hp;
                least = Math.min(least, hp);
                downed += hp == 0 ? 1 : 0;
                add(Input.FRAIL, hp <= FRAIL_HP);
                add(Input.ARMOR, (situation.armorClass(hero) - 16) / 2f / position.seats());
            }
        }
        add(Input.SURGES, (surges - downed) / 3f);
        add(Input.NO_SURGE, surges <= downed);
        add(Input.ONE_SURGE, surges == downed + 1);
        add(Input.LIFE, (life - 20) / 10);
        add(Input.ROOT_OF_LIFE, (float) Math.sqrt(life) / 2 - 2);
        add(Input.LEAST_HP, (least - 4) / 4f);
        add(Input.ACTIVE_HP, (Math.min(12, position.figures.hp(active)) - 5) / 4f);
        add(Input.ACTIVE_FRAIL, position.figures.hp(active) <= FRAIL_HP);
        add(Input.NEXT_HP, (Math.min(12, position.figures.hp(next)) - 5) / 4f);
        add(Input.DOWNED, downed);
        add(Input.DOOMED, downed > surges);
        add(Input.POISONED, Long.bitCount(party.poisoned()));
        add(Input.DAZED, Long.bitCount(party.dazed()));
        add(Input.ACTIVE_POISONED, Bits.has(party.poisoned(), active));
        add(Input.NEXT_DAZED, Bits.has(party.dazed(), next));
        add(Input.VETERANS, Long.bitCount(party.veterans()));
        add(Input.EXPERIENCE, Math.min(15, party.experience()) / 5f);
        add(Input.CAN_CANCEL, party.experience() >= position.settings.cancelCost());
    }

    private void encodeCards() {
        Position position = situation.position;
        Pieces pieces = position.pieces;
        for (int piece : holdable) {
            if (!pieces.inPlay(piece) || pieces.is(piece, Pieces.FLIPPED)) {
                continue;
            }
            Card card = pieces.card(piece);
            CardProfiles.PowerProfile power = situation.profiles.power(card);
            if (card.kind() == CardKind.AT_WILL) {
                add(Input.AT_WILL_STRENGTH, (power.strength() - 0.6f) / position.seats());
            } else if (card.kind() == CardKind.TREASURE && card.use().after() == Card.After.STAYS) {
                add(Input.LASTING_ITEMS, card.price() / 1500f / position.seats());
            } else if (power.attacks()) {
                add(Input.STORED_DAMAGE, power.strength() / 4);
                add(
                        Input.ACTIVE_STORED_DAMAGE,
                        pieces.holder(piece) == position.turn.active() ? power.strength() / 3 : 0);
            } else if (power.heals() > 0) {
                add(Input.STORED_HEALING, power.heals() / 6);
            } else {
                add(card.isPower() ? Input.OTHER_POWERS : Input.OTHER_ITEMS, 1 / 3f);
            }
        }
    }

    private void encodeEncounters() {
        Position position = situation.position;
        for (int piece : lasting) {
            if (position.pieces.inPlay(piece)) {
                Card card = position.pieces.card(piece);
                CardProfiles.EncounterProfile encounter = situation.profiles.encounter(card);
                add(
                        card.marksTile()
                                ? Input.MARKERS
                                : card.kind() == CardKind.CURSE ? Input.CURSES : Input.ENVIRONMENT,
                        1);
                add(
                        Input.ACTIVE_CURSED,
                        card.kind() == CardKind.CURSE && position.pieces.holds(position.turn.active(), piece));
                add(Input.LASTING_HARM, (encounter.own() + encounter.monsters()) / 2);
            }
        }
        Tokens tokens = position.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (tokens.card(token).kind() == CardKind.TOKEN && !tokens.isPortable(token)) {
                boolean onGoal = tokens.place(token) >= 0
                        && Bits.has(
                                position.figures.tilesUnder(situation.goalEnemies & position.figures.objects()),
                                Squares.tile(tokens.place(token)));
                add(
                        onGoal
                                ? Input.TOKENS_ON_GOAL
                                : tokens.place(token) < 0 ? Input.BORNE_TOKENS : Input.LAID_TOKENS,
                        1 / 3f);
            }
        }
        add(Input.ON_MARKERS, Long.bitCount(position.figures.on(position.figures.heroes(), tokens.marked())));
    }

    private void encodeEnemies() {
        Position position = situation.position;
        Figures figures = position.figures;
        int active = position.turn.active();
        int next = position.leftOf(active);
        long standing = figures.standing();
        for (long rest = situation.enemies & figures.monsters(); rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            CardProfiles.MonsterProfile monster = situation.monster(enemy);
            int range = situation.rangeToNearest(enemy, standing);
            float harm = monster.harm[range] / 2;
            int toActive = situation.range(enemy, figures.square(active));
            add(Input.MONSTERS, 1 / 3f);
            add(Input.MONSTERS_NEAR, range <= 3 ? 1 / 3f : 0);
            add(
                    Bits.has(figures.villains(), enemy) ? Input.VILLAIN_HP : Input.MONSTER_HP,
                    Math.min(20, hpToKill(enemy)) / 6f);
            add(Input.THREAT, monster.threat * situation.activations(enemy) / 4);
            add(Input.HARM_THIS_TURN, situation.actsFor(enemy, active) ? harm : 0);
            add(Input.HARM_NEXT_TURN, situation.actsFor(enemy, next) ? harm : 0);
            add(Input.HARM_A_ROUND, harm * situation.activations(enemy) / 2);
            add(
                    Input.MONSTER_BRINGERS,
                    monster.bringsMonsters && range > 1 && (position.board.open() & figures.tiles(enemy)) != 0);
            add(Input.BESIDE_ACTIVE, toActive == 0 ? 0.5f : 0);
            add(Input.NEAR_ACTIVE, toActive <= 2 ? 0.5f : 0);
            add(Input.NEAR_NEXT, situation.range(enemy, figures.square(next)) <= 2 ? 0.5f : 0);
            add(Input.VILLAGERS_THREATENED, situation.rangeToNearest(enemy, figures.villagers()) <= 2 ? 1 / 3f : 0);
        }
        add(Input.USUAL_MONSTER_HP, usualHp);
        add(Input.USUAL_MONSTER_ARMOR, usualArmor);
        for (long rest = figures.villagers(); rest != 0; rest = Bits.rest(rest)) {
            add(Input.VILLAGER_HP, figures.hp(Bits.first(rest)) / 4f);
        }
        add(Input.VILLAGERS, figures.villagers() != 0);
    }

    private int hpToKill(int enemy) {
        Position position = situation.position;
        return position.figures.hp(enemy) + position.rules.secondSideHp(position.figures.card(enemy));
    }

    private void encodePlaces() {
        Position position = situation.position;
        long heroes = position.figures.heroes();
        float share = 1f / Math.max(1, Long.bitCount(heroes));
        long lead = position.figures.tiles(position.turn.active());
        for (long rest = heroes; rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            float toEdge = Math.min(3, distance(hero, position.board.open()));
            add(Input.PARTY_TO_EDGE, toEdge * share);
            add(Input.ACTIVE_TO_EDGE, hero == position.turn.active() ? toEdge : 0);
            add(Input.SPREAD, distance(hero, lead) * share / 2);
        }
        add(Input.TOGETHER, (Long.bitCount(heroes) - Long.bitCount(position.figures.tilesUnder(heroes))) / 2f);
    }

    private int distance(int hero, long tiles) {
        return Math.min(MOST_TILES, situation.position.board.distance(situation.position.figures.tiles(hero), tiles));
    }

    private void encodeGoal(Objective objective) {
        Position position = situation.position;
        Figures figures = position.figures;
        Goal goal = objective.goal();
        List<Goal> goals = Goals.all(position);
        for (int i = goals.size() - 1; i > 0 && !goal.equals(goals.get(i)); i--) {
            add(Input.GOALS_LEFT, 1);
        }
        if (goal instanceof GoalKinds.Kills kills) {
            int left = Math.min(24, kills.count() - position.party.kills());
            add(Input.HUNTING, 1);
            add(Input.KILLS_LEFT, (left - 6) / 4f);
            add(Input.ROOT_OF_KILLS_LEFT, (float) Math.sqrt(left) - 2);
            add(Input.LAST_KILL, left == 1);
            add(Input.ENOUGH_MONSTERS, !objective.explore());
            return;
        }
        if (objective.explore()) {
            add(Input.SEARCHING, 1);
            add(Input.SEARCHED, (Math.min(20, position.board.count()) - 8) / 5f);
            return;
        }
        add(Input.GOAL_LEFT, 1 - (float) goal.share(position, position.probe(position.turn.active())));
        for (long rest = situation.goalEnemies; rest != 0; rest = Bits.rest(rest)) {
            add(Input.GOAL_ENEMIES, 1 / 3f);
            add(Input.GOAL_ENEMY_HP, Math.min(20, hpToKill(Bits.first(rest))) / 6f);
        }
        add(Input.OBJECT_GOAL, (situation.goalEnemies & figures.objects()) != 0);
        add(Input.FETCHING, objective.fetch());
        add(Input.LEAVERS, Long.bitCount(objective.leavers()) / 2f);
        long tiles = objective.reach() | figures.tilesUnder(situation.goalEnemies);
        for (int token = 0; token < position.tokens.count() && objective.fetch(); token++) {
            tiles |= position.tokens.isPortable(token) ? 1L << Squares.tile(position.tokens.place(token)) : 0;
        }
        long seekers = objective.leavers() == 0 ? figures.heroes() : objective.leavers();
        int nearest = MOST_TILES;
        for (long rest = seekers; rest != 0; rest = Bits.rest(rest)) {
            int distance = distance(Bits.first(rest), tiles);
            nearest = Math.min(nearest, distance);
            add(Input.MEAN_TO_GOAL, distance / 3f / Long.bitCount(seekers));
        }
        add(Input.NEAREST_TO_GOAL, nearest / 3f);
    }
}
