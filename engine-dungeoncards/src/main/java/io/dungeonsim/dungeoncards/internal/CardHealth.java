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
    // The card or house rule that is taking effect, until the hero's step is over.
    private @Nullable String acting;
    private boolean fighting;
    private @Nullable String weapon;
    private @Nullable String poison;

    CardHealth(HealthTotals totals) {
        this.totals = totals;
    }

    @Override
    public void accept(DungeonCardsEvent event) {
        if (event instanceof DungeonCardsEvent.Clashed clash) {
            meet(clash.card());
        } else if (event instanceof DungeonCardsEvent.ChestOpened chest) {
            chest.loot().ifPresent(this::meet);
        } else if (event instanceof DungeonCardsEvent.Triggered triggered) {
            acting = triggered.source();
        } else if (event instanceof DungeonCardsEvent.WeaponSpent spent) {
            weapon = spent.weapon().id();
        } else if (event instanceof DungeonCardsEvent.HeroMoved || event instanceof DungeonCardsEvent.Swapped) {
            acting = null;
            fighting = false;
        } else if (event instanceof DungeonCardsEvent.HeroHurt hurt) {
            totals.damagedPlayer(CardParts.id(hurt.source()), hurt.damage());
        } else if (event instanceof DungeonCardsEvent.HeroHealed healed && acting != null) {
            totals.healedPlayer(CardParts.id(acting), healed.amount());
        } else if (event instanceof DungeonCardsEvent.MonsterHit hit) {
            credit(hit.monster().value() - hit.hp());
        } else if (event instanceof DungeonCardsEvent.NumberChanged changed
                && changed.number().equals("hp")) {
            if (changed.after() > changed.before()) {
                totals.healedPlayer(CardParts.id(changed.source()), changed.after() - changed.before());
            } else {
                totals.damagedPlayer(CardParts.id(changed.source()), changed.before() - changed.after());
            }
        }
    }

    private void meet(Card card) {
        fighting = card.kind().isMonster();
        acting = fighting ? null : card.id();
        weapon = null;
        poison = card.kind() == CardKind.POISON ? card.id() : poison;
    }

    private void credit(int damage) {
        String source = fighting ? weapon : acting == null ? poison : acting;
        fighting = false;
        if (source != null) {
            totals.damagedEnemy(CardParts.id(source), damage);
        }
    }
}
