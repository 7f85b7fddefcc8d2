package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Listener;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/** Tries an effect on a copy of the position, and describes what it changed. */
final class Trial {
    private static final int FRAIL_HP = 2;

    private final Scene scene;
    private final Stage stage;

    Trial(Scene scene) {
        this.scene = scene;
        stage = new Stage(scene.table.box);
    }

    void describe(Options options, Op effect, int piece, int hero, int target) {
        Table before = scene.table;
        Table after = stage.table;
        after.copyFrom(before);
        Card card = before.pieces.card(piece);
        if (card.kind == CardKind.CURSE) {
            // A saving throw shows what it is for only when it succeeds.
            after.resample(Luck.rolling(Dice.FACES - 1));
        }
        stage.play(effect, piece, hero, target);
        describeHealth(options, card);
        describeEnemies(options, hero);
        options.add(Feature.LEVELS_UP, after.party.veterans != before.party.veterans);
        options.add(Feature.FREES, card.kind == CardKind.CURSE && !after.pieces.inPlay(piece));
        options.add(Feature.EXTRA_WALK, stage.offeredWalk);
        for (int other : before.box.usable) {
            if (before.pieces.is(other, Pieces.FLIPPED) && !after.pieces.is(other, Pieces.FLIPPED)) {
                options.add(Feature.RESTORES, 1);
            }
        }
        if (after.tokens.count() > before.tokens.count()) {
            describeTokens(options, hero);
        }
    }

    private void describeHealth(Options options, Card card) {
        Table before = scene.table;
        Table after = stage.table;
        int healed = 0;
        boolean frail = false;
        for (long rest = before.figures.heroes(); rest != 0; rest = Bits.rest(rest)) {
            int hp = before.figures.hp(Bits.first(rest));
            int gained = after.figures.hp(Bits.first(rest)) - hp;
            healed += gained;
            frail |= gained > 0 && hp <= FRAIL_HP;
            options.add(Feature.REVIVES, gained > 0 && hp == 0);
        }
        options.add(Feature.HEALS, healed);
        options.add(Feature.HEALING_WASTED, Math.max(0, scene.lore.power(card).heals() - Math.max(0, healed)));
        options.add(Feature.HEALS_THE_FRAIL, frail);
        long undazed = before.party.dazed & ~after.party.dazed;
        long unpoisoned = before.party.poisoned & ~after.party.poisoned;
        options.add(Feature.CURES, Long.bitCount(unpoisoned) + Long.bitCount(undazed) / 2f);
        options.add(Feature.CURES_OWN_DAZE, before.turn.phase == Phase.HERO && Bits.has(undazed, before.turn.active));
    }

    private void describeEnemies(Options options, int hero) {
        Table before = scene.table;
        Table after = stage.table;
        int damage = after.counted(Tally.DAMAGE_DEALT) - before.counted(Tally.DAMAGE_DEALT);
        int kills = after.counted(Tally.KILLS) - before.counted(Tally.KILLS);
        options.add(Feature.GAIN, 0.6f * (damage + kills));
        options.add(Feature.DAMAGE, damage);
        options.add(Feature.KILL, kills);
        float spared = 0;
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            long tiles = after.figures.tiles(enemy);
            if (tiles != before.figures.tiles(enemy) && Bits.has(after.figures.onMap, enemy)) {
                float[] harm = scene.menace(enemy).harm;
                int range = Math.min(Lore.FAR, 1 + after.board.distance(tiles, after.figures.tiles(hero)));
                spared += harm[scene.range(enemy, before.figures.square(hero))] - harm[range];
            }
        }
        options.add(Feature.SHOVES, spared);
    }

    private void describeTokens(Options options, int hero) {
        Table before = scene.table;
        Table after = stage.table;
        Frame frame = after.probe(hero);
        if (scene.monstersAround(before.figures.tile(hero)) > 0) {
            options.add(Feature.ARMOR, Stat.armorClass(after, frame, hero, -1) - scene.armorClass(hero));
        }
        long beside = before.figures.beside(scene.enemies, hero);
        if (beside != 0) {
            int enemy = Bits.first(beside);
            options.add(
                    Feature.AIM,
                    Stat.ATTACK.of(after, frame, hero, enemy)
                            - Stat.ATTACK.of(before, before.probe(hero), hero, enemy));
        }
        int place = after.tokens.place(after.tokens.count() - 1);
        options.add(Feature.TOKENS_PLACED, 1);
        if (place >= 0 && isArmed(after.tokens.piece(after.tokens.count() - 1))) {
            options.add(
                    Feature.TOKENS_BY_ENEMIES,
                    Long.bitCount(before.figures.on(scene.enemies, 1L << Squares.tile(place))));
        }
    }

    /** Returns whether a token does anything by itself. */
    private boolean isArmed(int piece) {
        for (Listener[] listeners : scene.table.box.listeners) {
            for (Listener listener : listeners) {
                if (listener.piece() == piece) {
                    return true;
                }
            }
        }
        return false;
    }
}
