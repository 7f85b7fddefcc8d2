package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.combat.Attack;
import io.dungeonsim.ashardalon.internal.effects.CardEffects;
import io.dungeonsim.ashardalon.internal.effects.ControlFlow;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Abilities;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.List;

/** Works out the numbers of the attacks among which the pending decision chooses. */
final class AttackOdds {
    private AttackOdds() {}

    static List<AshardalonView.Attack> onOffer(Position position) {
        return switch (position.choice.question()) {
            case TARGET -> beingAimed(position);
            case ACTION, EXTRA_ATTACK -> ofUsableCards(position);
            default -> List.of();
        };
    }

    /** Returns the lowest face of the die that hits. */
    static int need(int armorClass, int bonus) {
        return Math.max(1, Math.min(Dice.FACES, armorClass - bonus));
    }

    private static List<AshardalonView.Attack> beingAimed(Position position) {
        Frame asker = position.asker();
        Card card = position.pieces.card(asker.piece);
        List<CardAttack> attacks = position.abilities(card).attacks();
        if (attacks.isEmpty() || card.kind() == CardKind.ADVENTURE) {
            return List.of();
        }
        long targets = 0;
        for (int i = 0; i < position.choice.size(); i++) {
            int code = position.choice.option(i);
            targets |= MoveCode.kind(code) == MoveCode.FIGURE ? 1L << MoveCode.argument(code) : 0;
        }
        CardAttack roll = asker.effect instanceof Attack attack ? attack.attackRoll() : attacks.get(0);
        Frame frame = context(asker.piece, asker.self, asker.bonus);
        frame.tile = asker.tile;
        return List.of(describe(position, frame, roll, targets));
    }

    private static List<AshardalonView.Attack> ofUsableCards(Position position) {
        int hero = position.choice.seat();
        int bonus = position.asker().effect instanceof CardEffects.Grant grant ? grant.bonus() : 0;
        List<AshardalonView.Attack> found = new ArrayList<>();
        for (int i = 0; i < position.choice.size(); i++) {
            int code = position.choice.option(i);
            if (MoveCode.kind(code) != MoveCode.USE) {
                continue;
            }
            Card card = position.rules.cards[MoveCode.argument(code)];
            Abilities abilities = position.abilities(card);
            int held = position.pieces.held(card, hero);
            Frame frame = context(held < 0 ? position.pieces.find(card, Pieces.PLAY) : held, hero, bonus);
            if (ControlFlow.firstStep(abilities.action()) instanceof Attack attack) {
                long targets = attack.targets().best(position, frame, position.figures.onMap());
                found.add(describe(position, frame, attack.attackRoll(), targets));
            } else if (!abilities.attacks().isEmpty() && !card.isEncounter()) {
                // An encounter's own attack is on the heroes, and its action is a way to be rid of it.
                found.add(describe(position, frame, abilities.attacks().get(0), 0));
            }
        }
        return List.copyOf(found);
    }

    // The frame has no die, so a bonus that depends on the roll is left out.
    private static Frame context(int piece, int hero, int bonus) {
        Frame frame = new Frame();
        frame.piece = piece;
        frame.self = hero;
        frame.other = hero;
        frame.bonus = bonus;
        return frame;
    }

    private static AshardalonView.Attack describe(Position position, Frame frame, CardAttack roll, long targets) {
        int hero = frame.self;
        List<AshardalonView.Odds> odds = new ArrayList<>();
        for (long rest = targets; rest != 0; rest = Bits.rest(rest)) {
            int target = Bits.first(rest);
            frame.target = target;
            int bonus = roll.bonus(position, frame, hero, target);
            int need = need(Stat.armorClass(position, frame, target, hero), bonus);
            odds.add(new Snapshot.OddsSnapshot(
                    position.events.id(target),
                    need,
                    bonus,
                    Math.max(0, roll.hitDamage(position, frame, hero, target))));
        }
        frame.target = -1;
        return new Snapshot.AttackSnapshot(
                position.pieces.card(frame.piece).id(),
                roll.bonus(position, frame, hero, -1),
                Math.max(0, roll.hitDamage(position, frame, hero, -1)),
                roll.numbers().miss(),
                roll.numbers().rolls(),
                List.copyOf(odds));
    }
}
