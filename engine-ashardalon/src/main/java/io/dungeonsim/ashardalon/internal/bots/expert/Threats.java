package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;

/** Works out the harm that enemies and markers will do to each hero, and encodes the enemies. */
final class Threats {
    /** The share of a monster's harm that one point of armor class takes away. */
    private static final float PER_ARMOR = 0.08f;

    private static final int USUAL_ARMOR = 15;
    private static final int MOST_HP = 24;

    /** The harm to each hero in the rest of this turn, in the next turn, and in a whole round. */
    final float[] now = new float[CompiledRules.SEATS];

    final float[] nextTurn = new float[CompiledRules.SEATS];
    final float[] round = new float[CompiledRules.SEATS];

    /** For each enemy, the harm that it does in the rest of this turn and in the next. */
    final float[] harmNow = new float[Figures.MAX];

    final float[] harmNextTurn = new float[Figures.MAX];

    final int[] armorClasses = new int[Figures.MAX];

    /** The monsters within two tiles of the active hero. */
    int nearActive;

    private final Situation situation;
    private final float[] exposure = new float[CompiledRules.SEATS];
    private final byte[] ranges = new byte[Figures.MAX * CompiledRules.SEATS];
    private final byte[] gaps = new byte[Figures.MAX * CompiledRules.SEATS];

    Threats(Situation situation) {
        this.situation = situation;
    }

    int range(int enemy, int hero) {
        return ranges[enemy * CompiledRules.SEATS + hero];
    }

    int gap(int enemy, int hero) {
        return gaps[enemy * CompiledRules.SEATS + hero];
    }

    void encode(InputValues values) {
        Position position = situation.position;
        Figures figures = position.figures;
        // Monsters were measured against the first hero as printed.
        int measuredArmor = figures.card(0).stats().armorClass();
        nearActive = 0;
        for (int hero = 0; hero < position.seats(); hero++) {
            now[hero] = 0;
            nextTurn[hero] = 0;
            round[hero] = 0;
            int armor = situation.armorClass(hero);
            values.add(HeroInput.ARMOR, hero, (armor - 17) / 3f);
            exposure[hero] = Math.max(0.2f, 1 + PER_ARMOR * (measuredArmor - armor));
        }
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            encodeEnemy(values, Bits.first(rest));
        }
        encodeMarkers(values);
        for (long rest = figures.villagers(); rest != 0; rest = Bits.rest(rest)) {
            values.add(Input.VILLAGER_HP, figures.hp(Bits.first(rest)) / 4f);
        }
        int villagers = Long.bitCount(figures.villagers());
        values.add(Input.VILLAGERS, villagers > 0);
        values.add(Input.LAST_VILLAGERS, villagers == 0 ? 0 : 1f / villagers);
    }

    private void encodeEnemy(InputValues values, int enemy) {
        Position position = situation.position;
        Figures figures = position.figures;
        long targets = 0;
        int least = Integer.MAX_VALUE;
        int nearest = CardProfiles.FAR;
        for (long rest = figures.heroes(); rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            int gap = Math.min(Byte.MAX_VALUE, figures.gap(enemy, hero));
            int tileRange = situation.rangeToTile(enemy, figures.tile(hero));
            int range = gap <= 1 ? 0 : tileRange;
            ranges[enemy * CompiledRules.SEATS + hero] = (byte) range;
            gaps[enemy * CompiledRules.SEATS + hero] = (byte) gap;
            values.add(HeroInput.ENEMIES_BESIDE, hero, range == 0 ? 0.5f : 0);
            nearActive += hero == position.turn.active() && range <= 3 ? 1 : 0;
            // A monster goes for the nearest hero by tiles and then by squares, and ignores one who is down.
            int order = figures.hp(hero) == 0 ? Integer.MAX_VALUE : gap <= 1 ? tileRange : tileRange * 256 + gap;
            targets = order < least
                    ? 1L << hero
                    : order == least && figures.hp(hero) > 0 ? targets | 1L << hero : targets;
            least = Math.min(least, order);
            nearest = Math.min(nearest, range);
        }
        armorClasses[enemy] = situation.armorClass(enemy);
        harmNow[enemy] = 0;
        harmNextTurn[enemy] = 0;
        int hp = Math.min(MOST_HP, figures.hp(enemy) + position.rules.secondSideHp(figures.card(enemy)));
        if (situation.profiles.traits().makesMonsters(figures.piece(enemy))) {
            values.add(Input.MAKERS, 1);
            values.add(Input.MAKER_HP, hp / 5f);
        }
        if (Bits.has(situation.goalEnemies, enemy)) {
            values.add(Input.GOAL_ENEMY_RANGE, nearest / 3f);
        }
        if (Bits.has(figures.monsters(), enemy)) {
            CardProfiles.MonsterProfile monster = situation.monster(enemy);
            boolean ahead = isAhead(enemy);
            addHarm(values, enemy, monster, targets, ahead);
            if (Bits.has(figures.villains(), enemy)) {
                encodeVillain(values, enemy, monster, hp, nearest);
            } else {
                encodeMonster(values, enemy, monster, hp, nearest);
            }
            boolean scouts = monster.bringsMonsters
                    && nearest > 0
                    && (position.board.open() & figures.tiles(enemy) & ~figures.tilesUnder(figures.heroes())) != 0;
            values.add(ahead ? Input.SENTRIES_AHEAD : Input.SENTRIES, scouts);
        }
    }

    private boolean isAhead(int enemy) {
        Position position = situation.position;
        if (Bits.has(position.figures.villains(), enemy)) {
            return TurnProgress.areVillainsAhead(position);
        }
        Card card = position.figures.card(enemy);
        for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
            if (TurnProgress.isAhead(position, piece)) {
                return true;
            }
        }
        return false;
    }

    private void addHarm(
            InputValues values, int enemy, CardProfiles.MonsterProfile monster, long targets, boolean ahead) {
        Position position = situation.position;
        Figures figures = position.figures;
        boolean actsNext = situation.actsFor(enemy, position.leftOf(position.turn.active()));
        long victims = targets;
        if (figures.villagers() != 0) {
            // A monster prefers any villager that it can reach.
            float harm = monster.harm[situation.rangeToNearest(enemy, figures.villagers())];
            values.add(ahead ? Input.VILLAGER_HARM_NOW : Input.VILLAGER_HARM_LATER, harm / 2);
            harmNow[enemy] = ahead ? harm : 0;
            harmNextTurn[enemy] = actsNext ? harm : 0;
            victims = harm > 0 ? 0 : victims;
        }
        for (long rest = figures.standing(); rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            int range = range(enemy, hero);
            float share = Bits.has(victims, hero) ? 1f / Long.bitCount(victims) : 0;
            float first = exposure[hero] * monster.harm[range] * (Bits.has(monster.areaRanges, range) ? 1 : share);
            // A monster that is out of reach comes a tile nearer each time that it acts.
            int nearer = monster.harm[range] > 0 || range < 2 || range == CardProfiles.FAR ? range : range - 1;
            float second = nearer == range ? first : exposure[hero] * monster.harm[nearer] * share;
            float thisTurn = ahead ? first : 0;
            float later = actsNext ? ahead ? second : first : 0;
            now[hero] += thisTurn;
            nextTurn[hero] += later;
            round[hero] += (ahead ? second : first) * Math.min(3, situation.activations(enemy));
            harmNow[enemy] += thisTurn;
            harmNextTurn[enemy] += later;
        }
    }

    private void encodeMonster(InputValues values, int enemy, CardProfiles.MonsterProfile monster, int hp, int range) {
        Position position = situation.position;
        float threat = monster.threat * Math.min(3, situation.activations(enemy)) / 2;
        values.add(Input.MONSTERS, 1 / 3f);
        values.add(
                range <= 2
                        ? Input.THREAT_NEAR
                        : range == 3 ? Input.THREAT_AT_TWO : range == 4 ? Input.THREAT_AT_THREE : Input.THREAT_FAR,
                threat);
        if (range == CardProfiles.FAR) {
            return;
        }
        values.add(
                range == 0
                        ? Input.MONSTERS_BESIDE
                        : range <= 2
                                ? Input.MONSTERS_WITHIN_ONE
                                : range == 3 ? Input.MONSTERS_AT_TWO : Input.MONSTERS_AT_THREE,
                0.5f);
        values.add(Input.MONSTER_HP, hp / 4f);
        values.add(Input.MONSTER_ARMOR, (armorClasses[enemy] - USUAL_ARMOR) / 4f);
        values.add(
                Input.MONSTER_XP,
                position.figures.card(enemy).stats().xp()
                        / (4f * position.figures.card(enemy).stats().figures()));
        values.add(Input.FRAIL_MONSTERS, hp == 1 ? 0.5f : 0);
        values.add(Input.THREAT_TIMES_HP, threat * hp / 2);
        values.add(Input.AREA_THREAT, monster.areaRanges == 0 ? 0 : threat);
        int square = position.figures.square(enemy);
        int frontier = Bits.has(position.board.open(), Squares.tile(square))
                ? position.board.frontier(Squares.tile(square))
                : 0;
        values.add(Input.MONSTERS_BY_EDGE, (Squares.around(Squares.mask(square)) & frontier) == 0 ? 0 : 0.5f);
    }

    private void encodeVillain(InputValues values, int enemy, CardProfiles.MonsterProfile monster, int hp, int range) {
        values.add(Input.VILLAINS, 1);
        values.add(Input.VILLAIN_HP, hp / 8f);
        values.add(Input.VILLAIN_ARMOR, (armorClasses[enemy] - USUAL_ARMOR) * hp / 16f);
        values.add(Input.VILLAIN_THREAT, monster.threat);
        values.add(Input.VILLAIN_THREAT_TIMES_HP, monster.threat * hp / 10);
        values.add(Input.VILLAIN_RANGE, range / 3f);
        values.add(Input.VILLAINS_NOT_GOAL, !Bits.has(situation.goalEnemies, enemy));
    }

    private void encodeMarkers(InputValues values) {
        Position position = situation.position;
        Figures figures = position.figures;
        Tokens tokens = position.tokens;
        for (int token = 0; token < tokens.count(); token++) {
            if (!tokens.card(token).marksTile() || tokens.place(token) < 0) {
                continue;
            }
            float[] harms = situation.profiles.traits().lasting(tokens.card(token)).harm;
            boolean ahead = TurnProgress.isAhead(position, tokens.piece(token));
            long ring = 1L << Squares.tile(tokens.place(token));
            long unreached = figures.standing();
            values.add(Input.MARKERS, 0.25f);
            for (int distance = 0; distance < CardTraits.DISTANCES; distance++) {
                long reached = figures.on(unreached, ring);
                for (long rest = reached; rest != 0; rest = Bits.rest(rest)) {
                    int hero = Bits.first(rest);
                    values.add(ahead ? HeroInput.MARKER_HARM_NOW : HeroInput.MARKER_HARM, hero, harms[distance] / 2);
                    (ahead ? now : nextTurn)[hero] += harms[distance];
                }
                values.add(Input.MARKERS_THAT_REACH, reached == 0 ? 0 : harms[1] / 2);
                unreached &= ~reached;
                ring = position.board.spread(ring);
            }
        }
    }
}
