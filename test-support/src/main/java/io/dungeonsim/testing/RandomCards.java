package io.dungeonsim.testing;

import java.util.function.Consumer;

/** Writes a rules file of cards with {@link RandomEffects}, for each built-in game. */
public final class RandomCards {
    private final long seed;
    private final Consumer<RandomEffects> words;

    /** Takes what adds the game's words to the effects. */
    public RandomCards(long seed, Consumer<RandomEffects> words) {
        this.seed = seed;
        this.words = words;
    }

    /** Returns a house rule, and effects for the joker, 6C and 5D. It leaves the deck as it is. */
    public String scoundrel() {
        RandomEffects effects =
                changing("hp", "max-hp", "weapon", "limit", "value", "can-flee", "potions-left", "lives");
        return """
                counters: {lives: 1}
                house-rules:
                  rule: {triggers: %s}
                cards:
                  joker: {effect: %s, triggers: %s}
                  6C: {triggers: %s}
                  5D: {triggers: %s}
                """.formatted(
                effects.triggers(), effects.effect(), effects.triggers(), effects.triggers(), effects.triggers());
    }

    /** Returns a monster, a special card, a weapon and a house rule. */
    public String dungeonCards() {
        RandomEffects effects =
                changing("hp", "max-hp", "attack", "weapon", "armor", "gold", "value", "charges", "luck");
        return """
                counters: {luck: 1}
                cards:
                  imp: {kind: monster, weight: 15, min: 1, max: 3, triggers: %s}
                  idol: {kind: special, weight: 25, max: 2, charges: 1, effect: %s}
                  wand: {kind: weapon, weight: 15, min: 2, max: 2, charges: 2, effect: %s, triggers: %s}
                house-rules:
                  odd: {triggers: %s}
                """.formatted(
                        effects.triggers(), effects.effect(), effects.effect(), effects.triggers(), effects.triggers());
    }

    /** Returns an encounter, a treasure or a monster. With all three, few files would compile. */
    public String ashardalon() {
        RandomEffects effects = changing();
        return switch (Math.floorMod(seed, 5)) {
            case 0 -> "encounters.omen: {type: event, copies: 20, effect: %s}\n".formatted(effects.effect());
            case 1 -> "encounters.omen: {type: curse, copies: 20, triggers: %s}\n".formatted(effects.triggers());
            case 2 ->
                "treasures.charm: {price: 100, copies: 20, use: free, after: flip, action: %s}\n"
                        .formatted(effects.effect());
            case 3 -> "treasures.charm: {price: 100, copies: 20, triggers: %s}\n".formatted(effects.triggers());
            default ->
                "monsters.imp: {ac: 12, hp: 2, xp: 1, copies: 12, attacks: {bite: {bonus: 5, damage: 1}}, tactics: [%s]}\n"
                        .formatted(effects.effect());
        };
    }

    private RandomEffects changing(String... numbers) {
        RandomEffects effects = new RandomEffects(seed).changing(numbers);
        words.accept(effects);
        return effects;
    }
}
