package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.game.HealthTotals;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Credits damage and healing to cards, from the order of one game's events. A bare-handed blow belongs to no card. */
final class CardHealth implements Consumer<DungeonCardsEvent> {
    private final HealthTotals totals;
    // The card that the hero is taking or fighting, until that is resolved.
    private @Nullable Card met;
    private @Nullable Card weapon;
    private @Nullable Card poison;

    CardHealth(HealthTotals totals) {
        this.totals = totals;
    }

    @Override
    public void accept(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.Clashed clash) {
            meet(clash.card());
        } else if (event instanceof DungeonCardsEvent.ChestOpened chest) {
            chest.loot().ifPresent(this::meet);
        } else if (event instanceof DungeonCardsEvent.WeaponSpent spent) {
            weapon = spent.weapon();
        } else if (event instanceof DungeonCardsEvent.HeroMoved || event instanceof DungeonCardsEvent.Swapped) {
            met = null;
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            totals.damagedPlayer(CardParts.id(hurt.source()), hurt.damage());
        } else if (event instanceof DungeonCardsEvent.HeroHealed healed && met != null) {
            totals.healedPlayer(CardParts.id(met.id()), healed.amount());
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            credit(hit.monster().value() - hit.hp());
        }
    }

    private void meet(Card card) {
        met = card;
        weapon = null;
        poison = card.kind() == CardKind.POISON ? card : poison;
    }

    private void credit(int damage) {
        Card source = met == null ? poison : met;
        if (met != null && met.kind().isMonster()) {
            source = weapon;
            met = null;
        }
        if (source != null) {
            totals.damagedEnemy(CardParts.id(source.id()), damage);
        }
    }
}
