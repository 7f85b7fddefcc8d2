package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.bots.candidates.Feature;
import io.dungeonsim.ashardalon.internal.bots.candidates.Situation;
import io.dungeonsim.ashardalon.internal.bots.lookahead.Evaluator;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Party;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Values a position in the points of {@link Feature}, where a hero's hit point is worth 1. */
final class PointTally implements Evaluator {
    private static final float ENDING = 100;
    private static final float SURGE = 6;
    private static final float DOWN = 3;
    private static final float FRAIL = 2.5f;
    private static final int FRAIL_HP = 2;
    private static final float POISONED = 1.8f;
    private static final float DAZED = 0.9f;
    private static final float VETERAN = 2;
    private static final float EXPERIENCE = 0.2f;
    private static final float POWER = 1.6f;
    private static final float ITEM = 0.8f;
    private static final float BAD_CARD = 1.5f;
    private static final float LASTING_ROUNDS = 2;
    private static final float LOST_BONUS = 0.4f;
    private static final float KILL = 1.2f;

    private final CardProfiles profiles;
    private final int[] holdable;
    private final int[] lasting;
    private long goalEnemies;
    private float start;

    PointTally(CompiledRules rules, CardProfiles profiles) {
        this.profiles = profiles;
        holdable = rules.piecesWhere(card -> card.isPower() || card.kind() == CardKind.TREASURE);
        lasting = rules.piecesWhere(card -> card.isEncounter() || card.kind() == CardKind.TOKEN);
    }

    /** Makes the value of a situation's position 0. */
    void open(Situation situation) {
        goalEnemies = situation.goalEnemies;
        start = 0;
        start = value(situation.position, false, 0);
    }

    @Override
    public float value(Position position, boolean finished, int unseenItems) {
        return party(position) + cards(position) - enemies(position) - start;
    }

    @Override
    public float ending(Position position, boolean won) {
        return won ? ENDING : -ENDING;
    }

    private static float party(Position position) {
        Party party = position.party;
        float points = SURGE * party.surges()
                + EXPERIENCE * party.experience()
                + VETERAN * Long.bitCount(party.veterans())
                - POISONED * Long.bitCount(party.poisoned())
                - DAZED * Long.bitCount(party.dazed());
        for (int hero = 0; hero < position.seats(); hero++) {
            int hp = position.figures.hp(hero);
            points += hp - FRAIL * Math.max(0, FRAIL_HP + 1 - hp) / (FRAIL_HP + 1) - (hp == 0 ? DOWN : 0);
            // Bonuses have features of their own, so only penalties count here.
            points += LOST_BONUS * Math.min(0, Stat.AC.of(position, position.probe(hero), hero));
            points += LOST_BONUS * Math.min(0, Stat.ATTACK.of(position, position.probe(hero), hero));
        }
        for (long rest = position.figures.villagers(); rest != 0; rest = Bits.rest(rest)) {
            points += 1 + position.figures.hp(Bits.first(rest));
        }
        return points;
    }

    private float cards(Position position) {
        Pieces pieces = position.pieces;
        float points = 0;
        for (int piece : holdable) {
            if (pieces.inPlay(piece) && !pieces.is(piece, Pieces.FLIPPED)) {
                points += pieces.card(piece).isPower() ? POWER : ITEM;
            }
        }
        for (int piece : lasting) {
            if (pieces.inPlay(piece)) {
                CardTraits.Lasting effect = profiles.traits().lasting(pieces.card(piece));
                points -= LASTING_ROUNDS * (effect.harm[0] + CardTraits.MONSTER_HARM * effect.monsters);
                points -= pieces.card(piece).isEncounter() ? BAD_CARD : 0;
            }
        }
        return points;
    }

    // The same weights as in AttackEstimator, so that a plain attack keeps its points.
    private float enemies(Position position) {
        Figures figures = position.figures;
        float points = 0;
        for (long rest = figures.monsters() | figures.objects(); rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            int hp = figures.hp(enemy);
            float threat = profiles.monster(figures.piece(enemy), figures.card(enemy)).threat;
            points += (KILL + hp) * (1 + 0.3f * Math.min(3, threat));
            points += Bits.has(goalEnemies, enemy) ? (Bits.has(figures.objects(), enemy) ? 3 : 1) * hp : 0;
        }
        return points;
    }
}
