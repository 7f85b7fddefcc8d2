package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.Card;
import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.Direction;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.game.Preview;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Previews a move by playing it on a dungeon in which every card is what it seems. So a preview follows the real rules,
 * and cannot reveal a hidden card. If an effect draws on chance, the preview gives no figures.
 */
final class MovePreviews {
    private static final String BY_CHANCE = "by-chance";

    private MovePreviews() {}

    static Preview of(CompiledRules compiled, DungeonCardsView view, DungeonCardsMove move) {
        if (move instanceof DungeonCardsMove.Answer answer) {
            return view.answers().getOrDefault(answer.text(), Preview.NONE);
        }
        Card card = view.target(move).map(view.cards()::get).orElse(null);
        if (card == null) {
            return Preview.NONE;
        }
        boolean clash = move instanceof Direction;
        int mimicChance = clash && card.kind() == CardKind.GOLD ? mimicPercent(compiled.table.deck(view.floor())) : 0;
        String action = clash ? action(compiled, view, card) : "swap with the " + card.name();
        if (mimicChance > 0) {
            action += ", unless it is a mimic (" + mimicChance + "%)";
        }
        Map<String, Integer> figures = new HashMap<>();
        figures.put("mimic-chance", mimicChance);
        return tried(Snapshot.atFaceValue(view, compiled), Grid.code(move), action, figures);
    }

    /** Previews each answer to the open question. A view holds these, since it does not hold the effects that wait. */
    static Map<String, Preview> ofAnswers(Dungeon dungeon) {
        Map<String, Preview> previews = new LinkedHashMap<>();
        Runner<Dungeon> runner = dungeon.effects().runner;
        for (long rest = dungeon.answers(); rest != 0; rest &= rest - 1) {
            int answer = Long.numberOfTrailingZeros(rest);
            String action = EventText.clause(runner.describeAnswer(answer));
            previews.put(
                    runner.answerText(answer), tried(dungeon, Grid.FIRST_ANSWER + answer, action, new HashMap<>()));
        }
        return Collections.unmodifiableMap(previews);
    }

    private static Preview tried(Dungeon before, int move, String action, Map<String, Integer> figures) {
        Dungeon after = new Dungeon(before.compiled);
        after.copyFrom(before);
        after.forgetHiddenCards();
        after.reseedEffects(0);
        String summary = action;
        try {
            after.play(move, null);
        } catch (RunawayEffectException endless) {
            // Playing the move reports this. Looking at it must not.
            return new Preview(summary, Map.of());
        }
        if (after.usedChance()) {
            figures.put(BY_CHANCE, 1);
        } else {
            int damage = after.damageTaken - before.damageTaken;
            measure(before, after, figures);
            figures.put("damage", damage);
            boolean says = action.endsWith("take " + damage + " damage");
            summary += damage > 0 && !says ? ", take " + damage + " damage" : "";
            summary += after.isDead() && !action.endsWith(" die") ? " and die" : "";
        }
        figures.values().removeIf(figure -> figure == 0);
        return new Preview(summary, figures);
    }

    private static void measure(Dungeon before, Dungeon after, Map<String, Integer> figures) {
        figures.put("hp", after.hp - before.hp);
        figures.put("max-hp", after.maxHp - before.maxHp);
        figures.put("armor", after.armor - before.armor);
        figures.put("attack", after.attack() - before.attack());
        figures.put("gold", after.gold - before.gold);
        figures.put("floor", after.floor - before.floor);
        figures.put("kills", after.kills - before.kills);
        figures.put("fatal", after.isDead() ? 1 : 0);
        figures.put("asks", after.isAsking() ? 1 : 0);
        if (after.effects != null) {
            Map<String, Integer> earlier = before.effects().runner.counters();
            after.effects
                    .runner
                    .counters()
                    .forEach((name, value) -> figures.put("counters." + name, value - earlier.getOrDefault(name, 0)));
        }
    }

    private static String action(CompiledRules compiled, DungeonCardsView view, Card card) {
        int value = card.value();
        boolean immune = compiled.table.isImmune(compiled.table.rowOf(card.id(), card.kind()), Immunity.ATTACK);
        String heal = "heal " + Math.min(value, view.maxHp() - view.hp());
        return switch (card.kind()) {
            case MONSTER, SKELETON, MIMIC, DRAGON ->
                immune
                        ? "clash with the " + card.name()
                        : view.attack() >= value
                                ? "slay the " + card.name()
                                : "hit the " + card.name() + " for " + view.attack();
            case GHOST -> "pass through the " + card.name();
            case WEAPON ->
                "equip the " + card.name() + " (+" + value + ")"
                        + view.weapon()
                                .map(held -> " in place of the " + held.name() + " (+" + held.value() + ")")
                                .orElse("");
            case SHIELD -> compiled.shieldsAreArmor ? "gain " + value + " armor" : heal;
            case POTION -> heal;
            case GOLD -> "collect " + value + " gold";
            case FIREBALL -> "deal " + value + " to each monster beside it";
            case TELEPORT -> "teleport to any card";
            case POISON -> "poison the monsters for " + value + " a turn, " + EventText.turns(card.power());
            case CHEST -> "open the " + card.name() + " for a weapon, gold or a trap";
            case SPIKE_TRAP -> "spring the " + card.name();
            case CURSE -> "lose " + value + " attack for " + EventText.turns(card.power());
            case PIT -> view.hp() < value ? "fall into the " + card.name() + " and die" : "cross the " + card.name();
            case EXIT -> "go down to floor " + (view.floor() + 1);
            case SPECIAL ->
                "take the " + card.name() + (card.text().isEmpty() ? "" : ": " + EventText.clause(card.text()));
        };
    }

    /** Returns the percent chance that gold is a mimic. It is 0 or 100 only if that is exact. */
    private static int mimicPercent(Deck deck) {
        if (deck.mimics == 0 || deck.mimics == deck.treasure.length) {
            return deck.mimics == 0 ? 0 : 100;
        }
        return (int) Math.max(1, Math.min(99, Math.round(100.0 * deck.mimics / deck.treasure.length)));
    }
}
