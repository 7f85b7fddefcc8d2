package io.dungeonsim.ashardalon.internal;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.game.HealthTotals;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Credits damage and healing to cards. No event names what healed, so that goes to the card that last took effect. */
final class CardHealth implements Consumer<AshardalonEvent> {
    private static final String SURGE = "healing-surge";
    private static final String LEVEL_UP = "level-up";

    private final UnaryOperator<String> partIds;
    private final HealthTotals totals;
    private String healer = "";

    /** Takes what gives the id of a part for the id of its card. */
    CardHealth(UnaryOperator<String> partIds, HealthTotals totals) {
        this.partIds = partIds;
        this.totals = totals;
    }

    @Override
    public void accept(AshardalonEvent event) {
        if (event instanceof AshardalonEvent.CardUsed used) {
            healer = used.card();
        } else if (event instanceof AshardalonEvent.CardTriggered triggered) {
            healer = triggered.card();
        } else if (event instanceof AshardalonEvent.SurgeSpent) {
            healer = SURGE;
        } else if (event instanceof AshardalonEvent.LevelledUp) {
            healer = LEVEL_UP;
        } else if (event instanceof AshardalonEvent.TurnStarted) {
            healer = "";
        } else if (event instanceof AshardalonEvent.Damaged damaged) {
            if (damaged.figure().isHero()) {
                totals.damagedPlayer(partIds.apply(damaged.source()), damaged.amount());
            } else {
                totals.damagedEnemy(partIds.apply(damaged.source()), damaged.amount());
            }
        } else if (event instanceof AshardalonEvent.Healed healed
                && healed.figure().isHero()
                && !healer.isEmpty()) {
            totals.healedPlayer(partIds.apply(healer), healed.amount());
        }
    }
}
