package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.combat.AttackRoll;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Computes the features of using a reaction card or cancelling an encounter. Declining has no features. */
final class ReactionFeatures {
    private final Situation situation;
    private final EffectFeatures effects;

    ReactionFeatures(Situation situation, EffectFeatures effects) {
        this.situation = situation;
        this.effects = effects;
    }

    void describeReaction(Candidates candidates) {
        Position position = situation.position;
        Frame asker = position.asker();
        Card card = position.pieces.card(asker.piece);
        candidates.add(Feature.REACTS, 1);
        candidates.add(Feature.SPENDS_POWER, card.isPower() ? 0.5f : 0);
        candidates.add(Feature.SPENDS_ITEM, card.kind() == CardKind.TREASURE);
        if (asker.effect instanceof Trigger trigger) {
            describeTrigger(candidates, asker, trigger, card);
        }
    }

    private void describeTrigger(Candidates candidates, Frame asker, Trigger trigger, Card card) {
        Position position = situation.position;
        Frame pending = position.stack.frame(asker.originSlot);
        switch (trigger) {
            case DIE_ROLLED, WOULD_MISS -> describeReroll(candidates, pending);
            case WOULD_HIT -> describeDamage(candidates, pending, printedDamage(pending) + pending.damage);
            case WOULD_DAMAGE -> describeDamage(candidates, pending, pending.damage);
            case ENCOUNTER_DRAWN -> {
                candidates.add(Feature.FACES_ENCOUNTER, 1);
                candidates.add(Feature.CANCELS, 1);
                candidates.add(Feature.CANNOT_CANCEL, position.party.experience() < pending.cancelCost);
                if (!position.pieces.card(pending.piece).setAside()) {
                    describeEncounter(candidates, position.pieces.card(pending.piece), pending.subject);
                }
            }
            case MONSTER_ACTIVATING, MONSTER_DRAWN -> candidates.add(Feature.STOPS_MONSTER, 1);
            // These change the pending step, which playing the effect alone cannot show.
            case TARGETED, TILE_LAID, WOULD_DRAW_MONSTER -> candidates.add(Feature.ACCEPTS, 1);
            default -> {
                Listener listener = trigger.asking(position, asker);
                candidates.add(Feature.ACCEPTS, card.kind() == CardKind.BOON);
                effects.describe(candidates, listener.effect(), asker.piece, position.player(asker), asker.target);
            }
        }
    }

    private static int printedDamage(Frame rolling) {
        return rolling.effect instanceof AttackRoll attackRoll
                ? attackRoll.numbers().damage()
                : 1;
    }

    private void describeReroll(Candidates candidates, Frame rolling) {
        if (rolling.roll.need() <= 0) {
            candidates.add(Feature.FUTILE, 1);
            return;
        }
        boolean hostile = rolling.effect instanceof AttackRoll && !Bits.has(situation.enemies, rolling.target);
        float success = Math.max(1, Math.min(Dice.FACES, Dice.FACES + 1 - rolling.roll.need())) / (float) Dice.FACES;
        float change = rolling.roll.succeeded() || rolling.roll.die() == Dice.FACES ? success - 1 : success;
        int stake = printedDamage(rolling);
        if (rolling.effect instanceof AttackRoll attackRoll && rolling.target >= 0) {
            int hp = situation.position.figures.hp(rolling.target);
            boolean decisive = stake >= hp && attackRoll.numbers().miss() < hp;
            stake = Math.max(0, Math.min(stake, hp) - attackRoll.numbers().miss());
            candidates.add(
                    hostile ? Feature.AVERTS_A_FALL : Feature.FINISHES,
                    decisive && hostile == change < 0 ? Math.abs(change) : 0);
        }
        float gain = (hostile ? -change : change) * stake;
        candidates.add(Feature.REROLL, gain);
        candidates.add(Feature.FUTILE, gain <= 0);
    }

    private void describeDamage(Candidates candidates, Frame attackRoll, int damage) {
        int hp = situation.position.figures.hp(attackRoll.target);
        if (Bits.has(situation.enemies, attackRoll.target)) {
            candidates.add(Feature.ADDS_DAMAGE, damage < hp);
            candidates.add(Feature.FINISHES, damage + 1 == hp);
            candidates.add(Feature.FUTILE, damage >= hp);
        } else {
            candidates.add(Feature.AVERTS, Math.min(damage, hp));
            candidates.add(Feature.AVERTS_A_FALL, damage >= hp && hp > 0);
        }
    }

    void describeCancelling(Candidates candidates) {
        Frame draw = situation.position.asker();
        int usualCost = situation.position.settings.cancelCost();
        candidates.add(Feature.CANCELS, draw.cancelCost < usualCost ? 0 : 1);
        candidates.add(Feature.EXPERIENCE_COST, draw.cancelCost / 5f);
        describeEncounter(candidates, situation.position.pieces.card(draw.piece), draw.self);
    }

    private void describeEncounter(Candidates candidates, Card card, int drawer) {
        Figures figures = situation.position.figures;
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
        candidates.add(Feature.ENCOUNTER_IS_CURSE, card.kind() == CardKind.CURSE);
        candidates.add(Feature.ENCOUNTER_IS_ENVIRONMENT, card.kind() == CardKind.ENVIRONMENT);
        candidates.add(Feature.ENCOUNTER_IS_TRAP, card.marksTile());
    }
}
