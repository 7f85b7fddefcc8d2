package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.combat.Strike;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Listener;
import io.dungeonsim.ashardalon.internal.effects.Rolls;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/** Describes using a card in answer to something, and cancelling an encounter. Declining has no features. */
final class Reactions {
    private final Scene scene;
    private final Trial trial;

    Reactions(Scene scene, Trial trial) {
        this.scene = scene;
        this.trial = trial;
    }

    void describeReaction(Options options) {
        Table table = scene.table;
        Frame asker = table.asker();
        Card card = table.pieces.card(asker.piece);
        options.add(Feature.REACTS, 1);
        options.add(Feature.SPENDS_POWER, card.isPower() ? 0.5f : 0);
        options.add(Feature.SPENDS_ITEM, card.kind == CardKind.TREASURE);
        if (asker.op instanceof Trigger trigger) {
            describeAnswer(options, asker, trigger, card);
        }
    }

    private void describeAnswer(Options options, Frame asker, Trigger trigger, Card card) {
        Table table = scene.table;
        Frame pending = table.agenda.frame(asker.origin);
        switch (trigger) {
            case DIE_ROLLED, WOULD_MISS -> describeReroll(options, pending);
            case WOULD_HIT -> describeBlow(options, pending, printedDamage(pending) + pending.amount);
            case WOULD_DAMAGE -> describeBlow(options, pending, pending.amount);
            case ENCOUNTER_DRAWN -> {
                options.add(Feature.FACES_ENCOUNTER, 1);
                options.add(Feature.CANCELS, 1);
                options.add(Feature.CANNOT_CANCEL, table.party.experience < pending.amount);
                if (!table.pieces.card(pending.piece).setAside) {
                    describeMishap(options, table.pieces.card(pending.piece), pending.subject);
                }
            }
            case MONSTER_ACTIVATING, MONSTER_DRAWN -> options.add(Feature.THWARTS, 1);
            // These can change what is pending, which a trial cannot show.
            case TARGETED, TILE_LAID, WOULD_DRAW_MONSTER -> options.add(Feature.ACCEPTS, 1);
            default -> {
                Listener listener = table.box.listeners[trigger.ordinal()][asker.count - 1];
                options.add(Feature.ACCEPTS, card.kind == CardKind.BOON);
                trial.describe(options, listener.effect(), asker.piece, table.player(asker), asker.target);
            }
        }
    }

    private static int printedDamage(Frame roll) {
        return roll.op instanceof Strike strike ? strike.numbers().damage() : 1;
    }

    private void describeReroll(Options options, Frame roll) {
        if (roll.need <= 0) {
            options.add(Feature.FUTILE, 1);
            return;
        }
        boolean hostile = roll.op instanceof Strike && !Bits.has(scene.enemies, roll.target);
        float success = Math.max(1, Math.min(Dice.FACES, Dice.FACES + 1 - roll.need)) / (float) Dice.FACES;
        float change = Rolls.succeeded(roll) || roll.die == Dice.FACES ? success - 1 : success;
        int stake = printedDamage(roll);
        if (roll.op instanceof Strike strike && roll.target >= 0) {
            int hp = scene.table.figures.hp(roll.target);
            boolean decisive = stake >= hp && strike.numbers().miss() < hp;
            stake = Math.max(0, Math.min(stake, hp) - strike.numbers().miss());
            options.add(
                    hostile ? Feature.AVERTS_A_FALL : Feature.FINISHES,
                    decisive && hostile == change < 0 ? Math.abs(change) : 0);
        }
        float gain = (hostile ? -change : change) * stake;
        options.add(Feature.REROLL, gain);
        options.add(Feature.FUTILE, gain <= 0);
    }

    private void describeBlow(Options options, Frame strike, int damage) {
        int hp = scene.table.figures.hp(strike.target);
        if (Bits.has(scene.enemies, strike.target)) {
            options.add(Feature.ADDS_DAMAGE, damage < hp);
            options.add(Feature.FINISHES, damage + 1 == hp);
            options.add(Feature.FUTILE, damage >= hp);
        } else {
            options.add(Feature.AVERTS, Math.min(damage, hp));
            options.add(Feature.AVERTS_A_FALL, damage >= hp && hp > 0);
        }
    }

    void describeCancelling(Options options) {
        Frame draw = scene.table.asker();
        int usualCost = scene.table.settings.cancelCost();
        options.add(Feature.CANCELS, draw.amount < usualCost ? 0 : 1);
        options.add(Feature.EXPERIENCE_COST, draw.amount / 5f);
        describeMishap(options, scene.table.pieces.card(draw.piece), draw.self);
    }

    private void describeMishap(Options options, Card card, int drawer) {
        Figures figures = scene.table.figures;
        Lore.Mishap mishap = scene.lore.mishap(card);
        float total = 0;
        float peril = 0;
        for (long rest = figures.standing(); rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            boolean near = figures.tile(hero) == figures.tile(drawer);
            float harm = hero == drawer ? mishap.own() : near ? mishap.near() : mishap.far();
            total += Math.min(harm, figures.hp(hero) + 1);
            peril = Math.max(peril, Math.min(1, harm / figures.hp(hero)));
        }
        options.add(Feature.MISHAP, total);
        options.add(Feature.MISHAP_PERIL, peril);
        options.add(Feature.MISHAP_MONSTERS, mishap.monsters());
        options.add(Feature.MISHAP_CURSE, card.kind == CardKind.CURSE);
        options.add(Feature.MISHAP_ENVIRONMENT, card.kind == CardKind.ENVIRONMENT);
        options.add(Feature.MISHAP_TRAP, card.marksTile());
    }
}
