package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Computes the features of an effect by playing it on a copy of the position and comparing the two. */
final class EffectFeatures {
    private static final int FRAIL_HP = 2;

    private final Situation situation;
    private final EffectRunner runner;

    EffectFeatures(Situation situation) {
        this.situation = situation;
        runner = new EffectRunner(situation.position.rules);
    }

    void describe(Candidates candidates, Effect effect, int piece, int hero, int target) {
        Position before = situation.position;
        Position after = runner.position;
        after.copyFrom(before);
        Card card = before.pieces.card(piece);
        if (card.kind() == CardKind.CURSE) {
            // Force a high roll, because a failed saving throw changes nothing.
            after.resample(RollSeeds.rolling(Dice.FACES - 1));
        }
        runner.play(effect, piece, hero, target);
        describeHealth(candidates, card);
        describeEnemies(candidates, hero);
        candidates.add(Feature.LEVELS_UP, after.party.veterans() != before.party.veterans());
        candidates.add(Feature.LIFTS_CURSE, card.kind() == CardKind.CURSE && !after.pieces.inPlay(piece));
        candidates.add(Feature.EXTRA_WALK, runner.offeredWalk);
        for (int other : before.rules.usable) {
            if (before.pieces.is(other, Pieces.FLIPPED) && !after.pieces.is(other, Pieces.FLIPPED)) {
                candidates.add(Feature.RESTORES, 1);
            }
        }
        if (after.tokens.count() > before.tokens.count()) {
            describeTokens(candidates, hero);
        }
    }

    private void describeHealth(Candidates candidates, Card card) {
        Position before = situation.position;
        Position after = runner.position;
        int healed = 0;
        boolean frail = false;
        for (long rest = before.figures.heroes(); rest != 0; rest = Bits.rest(rest)) {
            int hp = before.figures.hp(Bits.first(rest));
            int gained = after.figures.hp(Bits.first(rest)) - hp;
            healed += gained;
            frail |= gained > 0 && hp <= FRAIL_HP;
            candidates.add(Feature.REVIVES, gained > 0 && hp == 0);
        }
        candidates.add(Feature.HEALS, healed);
        candidates.add(
                Feature.HEALING_WASTED,
                Math.max(0, situation.profiles.power(card).heals() - Math.max(0, healed)));
        candidates.add(Feature.HEALS_THE_FRAIL, frail);
        long undazed = before.party.dazed() & ~after.party.dazed();
        long unpoisoned = before.party.poisoned() & ~after.party.poisoned();
        candidates.add(Feature.CURES, Long.bitCount(unpoisoned) + Long.bitCount(undazed) / 2f);
        candidates.add(
                Feature.CURES_OWN_DAZE, before.turn.phase() == Phase.HERO && Bits.has(undazed, before.turn.active()));
    }

    private void describeEnemies(Candidates candidates, int hero) {
        Position before = situation.position;
        Position after = runner.position;
        int damage = after.counted(GameMetric.DAMAGE_DEALT) - before.counted(GameMetric.DAMAGE_DEALT);
        int kills = after.counted(GameMetric.KILLS) - before.counted(GameMetric.KILLS);
        candidates.add(Feature.GAIN, 0.6f * (damage + kills));
        candidates.add(Feature.DAMAGE, damage);
        candidates.add(Feature.KILL, kills);
        float spared = 0;
        for (long rest = situation.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            long tiles = after.figures.tiles(enemy);
            if (tiles != before.figures.tiles(enemy) && Bits.has(after.figures.onMap(), enemy)) {
                float[] harm = situation.monster(enemy).harm;
                int range = Math.min(CardProfiles.FAR, 1 + after.board.distance(tiles, after.figures.tiles(hero)));
                spared += harm[situation.range(enemy, before.figures.square(hero))] - harm[range];
            }
        }
        candidates.add(Feature.SHOVES, spared);
    }

    private void describeTokens(Candidates candidates, int hero) {
        Position before = situation.position;
        Position after = runner.position;
        Frame frame = after.probe(hero);
        if (situation.monstersAround(before.figures.tile(hero)) > 0) {
            candidates.add(Feature.ARMOR, Stat.armorClass(after, frame, hero, -1) - situation.armorClass(hero));
        }
        long beside = before.figures.beside(situation.enemies, hero);
        if (beside != 0) {
            int enemy = Bits.first(beside);
            candidates.add(
                    Feature.ATTACK_BONUS,
                    Stat.ATTACK.of(after, frame, hero, enemy)
                            - Stat.ATTACK.of(before, before.probe(hero), hero, enemy));
        }
        int place = after.tokens.place(after.tokens.count() - 1);
        candidates.add(Feature.TOKENS_PLACED, 1);
        if (place >= 0 && situation.profiles.traits().listens(after.tokens.card(after.tokens.count() - 1))) {
            candidates.add(
                    Feature.TOKENS_BY_ENEMIES,
                    Long.bitCount(before.figures.on(situation.enemies, 1L << Squares.tile(place))));
        }
    }
}
