package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.goals.GoalKinds;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.Exploration;
import org.jspecify.annotations.Nullable;

/**
 * The facts about a position that all candidates' features share: the goal, the enemies, their ranges and who activates
 * them.
 */
public final class Situation {
    /** It is quicker to leave behind a maker of monsters that has more hit points than this. */
    private static final int MOST_MAKER_HP = 12;

    public final CardProfiles profiles;

    public Position position;

    /** The monsters and objects on the map. */
    public long enemies;

    /** Null once every goal is met. */
    @Nullable
    public Objective objective;

    /** The enemies that the goal names; none where any kill will do. */
    public long goalEnemies;

    // For each enemy and each range from 1, the tiles within that range.
    private final long[] rings = new long[Figures.MAX * CardProfiles.FAR];

    // For each enemy, the seats in whose Villain Phases it acts.
    private final long[] seats = new long[Figures.MAX];

    public Situation(CompiledRules rules, CardProfiles profiles) {
        this.profiles = profiles;
        position = new Position(rules);
    }

    public void update(Position current) {
        position = current;
        Figures figures = position.figures;
        enemies = (figures.monsters() | figures.objects()) & figures.onMap();
        Objective goal = position.turn.phase() == Phase.SHOP
                ? null
                : Goals.objective(position).orElse(null);
        for (long rest = enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            long tiles = figures.tiles(enemy);
            for (int range = 1; range < CardProfiles.FAR; range++) {
                rings[enemy * CardProfiles.FAR + range] = tiles;
                tiles = range + 1 < CardProfiles.FAR ? position.board.spread(tiles) : 0;
            }
            seats[enemy] = Bits.has(figures.villains(), enemy) ? figures.party() : holders(figures.card(enemy));
        }
        if (goal != null && goal.explore() && profiles.version.attacksMonsterMakers()) {
            goal = monsterMakerOr(goal);
        }
        objective = goal;
        goalEnemies = goal == null || goal.goal() instanceof GoalKinds.Kills ? 0 : goal.defeat();
    }

    /** Returns the objective of first destroying an enemy nearby that makes monsters, if there is one. */
    private Objective monsterMakerOr(Objective goal) {
        Figures figures = position.figures;
        for (long rest = enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            if (profiles.traits().makesMonsters(figures.piece(enemy))
                    && figures.hp(enemy) <= MOST_MAKER_HP
                    && rangeToNearest(enemy, figures.heroes()) < CardProfiles.FAR) {
                return new Objective(new GoalKinds.DefeatFigure(figures.card(enemy)), false, 1L << enemy, false, 0, 0);
            }
        }
        return goal;
    }

    private long holders(Card card) {
        long holders = 0;
        for (int piece = card.first(); piece < card.first() + card.copies() && card.isMonster(); piece++) {
            holders |= position.pieces.inPlay(piece) ? Bits.of(position.pieces.holder(piece)) : 0;
        }
        return holders;
    }

    /** Returns the range from an enemy to a square. */
    public int range(int enemy, int square) {
        return position.figures.gapTo(enemy, square) <= 1 ? 0 : rangeToTile(enemy, Squares.tile(square));
    }

    public int rangeToTile(int enemy, int tile) {
        int range = 1;
        while (range < CardProfiles.FAR && (rings[enemy * CardProfiles.FAR + range] >>> tile & 1) == 0) {
            range++;
        }
        return range;
    }

    /** Returns the range from an enemy to the nearest of some heroes. */
    public int rangeToNearest(int enemy, long heroes) {
        int nearest = CardProfiles.FAR;
        for (long rest = heroes; rest != 0; rest = Bits.rest(rest)) {
            nearest = Math.min(nearest, range(enemy, position.figures.square(Bits.first(rest))));
        }
        return nearest;
    }

    public CardProfiles.MonsterProfile monster(int enemy) {
        return profiles.monster(position.figures.piece(enemy), position.figures.card(enemy));
    }

    /** Returns whether an enemy acts in a seat's Villain Phase. */
    public boolean actsFor(int enemy, int seat) {
        return Bits.has(seats[enemy], seat);
    }

    /** Returns how often an enemy acts in a round. */
    public int activations(int enemy) {
        return Long.bitCount(seats[enemy]);
    }

    public boolean canExplore() {
        return position.pieces.deck(Decks.TILES).size() > 0;
    }

    public boolean mustExplore() {
        return objective != null && objective.explore() && canExplore();
    }

    /** Returns whether the party explores to find a place, and not just more monsters. */
    boolean isSearching() {
        return objective != null && mustExplore() && !(objective.goal() instanceof GoalKinds.Kills);
    }

    /** Returns how many monsters are within two tiles of a tile. */
    int monstersAround(int tile) {
        int count = 0;
        for (long rest = enemies & position.figures.monsters(); rest != 0; rest = Bits.rest(rest)) {
            count += rangeToTile(Bits.first(rest), tile) <= 3 ? 1 : 0;
        }
        return count;
    }

    /** Returns the harm that the traps and hazards on a tile will do in a round to a hero who stays there. */
    float markerHarm(int tile) {
        float harm = 0;
        for (int token = 0; token < position.tokens.count(); token++) {
            Card card = position.tokens.card(token);
            boolean recurs = card.kind() == CardKind.TRAP
                    || position.settings.hazardsRepeat()
                    || position.abilities(card).attacks().isEmpty();
            if (card.marksTile() && recurs && Squares.tile(position.tokens.place(token)) == tile) {
                harm += profiles.encounter(card).own();
            }
        }
        return harm;
    }

    public boolean explores(int square) {
        return canExplore() && Exploration.sidesFrom(position, square) != 0;
    }

    int wounds(int hero) {
        return position.maxHp(hero) - position.figures.hp(hero);
    }

    public int armorClass(int figure) {
        return Stat.armorClass(position, position.probe(figure), figure, -1);
    }
}
