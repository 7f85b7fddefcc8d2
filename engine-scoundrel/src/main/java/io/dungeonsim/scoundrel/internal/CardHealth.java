package io.dungeonsim.scoundrel.internal;

import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.Zone;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Credits damage and healing to cards and house rules. A weapon deals the damage that it takes off a monster's value. */
final class CardHealth implements Consumer<ScoundrelEvent> {
    private final HealthTotals totals;
    private final Function<Card, CardFace> faces;
    // The values that effects have given to cards in the room or the pack.
    private final Map<Card, Integer> changedValues = new HashMap<>();
    private int weaponValue;

    CardHealth(HealthTotals totals, Function<Card, CardFace> faces) {
        this.totals = totals;
        this.faces = faces;
    }

    @Override
    public void accept(ScoundrelEvent event) {
        if (event instanceof ScoundrelEvent.Fought fought) {
            totals.damagedPlayer(fought.monster().toString(), fought.damage());
            int dealt = fought.damage() > 0 ? weaponValue : Math.min(weaponValue, value(fought.monster()));
            fought.weapon().ifPresent(weapon -> totals.damagedEnemy(weapon.toString(), dealt));
        } else if (event instanceof ScoundrelEvent.Drank drank) {
            totals.healedPlayer(drank.potion().toString(), drank.healed());
        } else if (event instanceof ScoundrelEvent.Equipped equipped) {
            weaponValue = value(equipped.weapon());
        } else if (event instanceof ScoundrelEvent.RoomDealt room) {
            room.dealt().forEach(changedValues::remove);
        } else if (event instanceof ScoundrelEvent.CardMoved moved) {
            if (moved.from() == Zone.DECK || moved.from() == Zone.OUTSIDE) {
                changedValues.remove(moved.card());
            }
            weaponValue = moved.to() == Zone.WEAPON ? value(moved.card()) : weaponValue;
        } else if (event instanceof ScoundrelEvent.ValueChanged changed) {
            valueChanged(changed);
        } else if (event instanceof ScoundrelEvent.NumberChanged changed
                && changed.number().equals("hp")) {
            if (changed.after() > changed.before()) {
                totals.healedPlayer(changed.source(), changed.after() - changed.before());
            } else {
                totals.damagedPlayer(changed.source(), changed.before() - changed.after());
            }
        }
    }

    private void valueChanged(ScoundrelEvent.ValueChanged changed) {
        if (changed.zone() == Zone.WEAPON) {
            weaponValue = changed.after();
            return;
        }
        changedValues.put(changed.card(), changed.after());
        if (changed.after() < changed.before() && faces.apply(changed.card()).role() == CardFace.Role.MONSTER) {
            totals.damagedEnemy(changed.source(), changed.before() - changed.after());
        }
    }

    private int value(Card card) {
        return changedValues.getOrDefault(card, faces.apply(card).value());
    }
}
