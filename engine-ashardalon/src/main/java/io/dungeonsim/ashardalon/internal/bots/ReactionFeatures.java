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

/** Computes the features of using a reaction card or cancelling an encounter. Declining has no features. */
final class ReactionFeatures {
    private final Situation situation;
    private final EffectFeatures effects;

    ReactionFeatures(Situation situation, EffectFeatures effects) {
        this.situation = situation;
        this.effects = effects;
    }

    void describeReaction(Candidates candidates) {
        Table table = situation.table;
        Frame asker = table.asker();
        Card card = table.pieces.card(asker.piece);
        candidates.add(Feature.REACTS, 1);
        candidates.add(Feature.SPENDS_POWER, card.isPower() ? 0.5f : 0);
        candidates.add(Feature.SPENDS_ITEM, card.kind == CardKind.TREASURE);
        if (asker.op instanceof Trigger trigger) {
            describeTrigger(candidates, asker, trigger, card);
        }
    }

    private void describeTrigger(Candidates candidates, Frame asker, Trigger trigger, Card card) {
        Table table = situation.table;
        Frame pending = table.agenda.frame(asker.origin);
        switch (trigger) {
            case DIE_ROLLED, WOULD_MISS -> describeReroll(candidates, pending);
            case WOULD_HIT -> describeDamage(candidates, pending, printedDamage(pending) + pending.amount);
            case WOULD_DAMAGE -> describeDamage(candidates, pending, pending.amount);
            case ENCOUNTER_DRAWN -> {
                candidates.add(Feature.FACES_ENCOUNTER, 1);
                candidates.add(Feature.CANCELS, 1);
                candidates.add(Feature.CANNOT_CANCEL, table.party.experience < pending.amount);
                if (!table.pieces.card(pending.piece).setAside) {
                    describeEncounter(candidates, table.pieces.card(pending.piece), pending.subject);
                }
            }
            case MONSTER_ACTIVATING, MONSTER_DRAWN -> candidates.add(Feature.STOPS_MONSTER, 1);
            // These change the pending step, which playing the effect alone cannot show.
            case TARGETED, TILE_LAID, WOULD_DRAW_MONSTER -> candidates.add(Feature.ACCEPTS, 1);
            default -> {
                Listener listener = table.box.listeners[trigger.ordinal()][asker.count - 1];
                candidates.add(Feature.ACCEPTS, card.kind == CardKind.BOON);
                effects.describe(candidates, listener.effect(), asker.piece, table.player(asker), asker.target);
            }
        }
    }

    private static int printedDamage(Frame roll) {
        return roll.op instanceof Strike strike ? strike.numbers().damage() : 1;
    }

    private void describeReroll(Candidates candidates, Frame roll) {
        if (roll.need <= 0) {
            candidates.add(Feature.FUTILE, 1);
            return;
        }
        boolean hostile = roll.op instanceof Strike && !Bits.has(situation.enemies, roll.target);
        float success = Math.max(1, Math.min(Dice.FACES, Dice.FACES + 1 - roll.need)) / (float) Dice.FACES;
        float change = Rolls.succeeded(roll) || roll.die == Dice.FACES ? success - 1 : success;
        int stake = printedDamage(roll);
        if (roll.op instanceof Strike strike && roll.target >= 0) {
            int hp = situation.table.figures.hp(roll.target);
            boolean decisive = stake >= hp && strike.numbers().miss() < hp;
            stake = Math.max(0, Math.min(stake, hp) - strike.numbers().miss());
            candidates.add(
                    hostile ? Feature.AVERTS_A_FALL : Feature.FINISHES,
                    decisive && hostile == change < 0 ? Math.abs(change) : 0);
        }
        float gain = (hostile ? -change : change) * stake;
        candidates.add(Feature.REROLL, gain);
        candidates.add(Feature.FUTILE, gain <= 0);
    }

    private void describeDamage(Candidates candidates, Frame strike, int damage) {
        int hp = situation.table.figures.hp(strike.target);
        if (Bits.has(situation.enemies, strike.target)) {
            candidates.add(Feature.ADDS_DAMAGE, damage < hp);
            candidates.add(Feature.FINISHES, damage + 1 == hp);
            candidates.add(Feature.FUTILE, damage >= hp);
        } else {
            candidates.add(Feature.AVERTS, Math.min(damage, hp));
            candidates.add(Feature.AVERTS_A_FALL, damage >= hp && hp > 0);
        }
    }

    void describeCancelling(Candidates candidates) {
        Frame draw = situation.table.asker();
        int usualCost = situation.table.settings.cancelCost();
        candidates.add(Feature.CANCELS, draw.amount < usualCost ? 0 : 1);
        candidates.add(Feature.EXPERIENCE_COST, draw.amount / 5f);
        describeEncounter(candidates, situation.table.pieces.card(draw.piece), draw.self);
    }

    private void describeEncounter(Candidates candidates, Card card, int drawer) {
        Figures figures = situation.table.figures;
        CardProfiles.EncounterProfile encounter = situation.profiles.encounter(card);
        float total = 0;
        float harmShare = 0;
        for (long rest = figures.standing(); rest != 0; rest = Bits.rest(rest)) {
            int hero = Bits.first(rest);
            boolean near = figures.tile(hero) == figures.tile(drawer);
            float harm = hero == drawer ? encounter.own() : near ? encounter.near() : encounter.far();
            total += Math.min(harm, figures.hp(hero) + 1);
            harmShare = Math.max(harmShare, Math.min(1, harm / figures.hp(hero)));
        }
        candidates.add(Feature.ENCOUNTER_HARM, total);
        candidates.add(Feature.ENCOUNTER_HARM_SHARE, harmShare);
        candidates.add(Feature.ENCOUNTER_MONSTERS, encounter.monsters());
        candidates.add(Feature.ENCOUNTER_IS_CURSE, card.kind == CardKind.CURSE);
        candidates.add(Feature.ENCOUNTER_IS_ENVIRONMENT, card.kind == CardKind.ENVIRONMENT);
        candidates.add(Feature.ENCOUNTER_IS_TRAP, card.marksTile());
    }
}
