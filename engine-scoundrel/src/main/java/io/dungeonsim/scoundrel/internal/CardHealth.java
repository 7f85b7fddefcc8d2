package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import java.util.function.Consumer;

/** Credits damage and healing to cards. A weapon deals the damage that it takes off a monster's value. */
record CardHealth(HealthTotals totals) implements Consumer<ScoundrelEvent> {
    @Override
    public void accept(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.Fought fought) {
            totals.damagedPlayer(fought.monster().toString(), fought.damage());
            fought.weapon()
                    .ifPresent(weapon -> totals.damagedEnemy(
                            weapon.toString(),
                            Math.min(weapon.value(), fought.monster().value())));
        } else if (event instanceof ScoundrelEvent.Drank drank) {
            totals.healedPlayer(drank.potion().toString(), drank.healed());
        }
    }
}
