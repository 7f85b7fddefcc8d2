package io.dungeonsim.toy;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Metric;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.function.Function;

/** A small game with a deck, a die and a known card at the bottom. Tests break it by subclassing its state. */
public final class Crypt implements GameType<String, CryptState.View, String> {
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("player.hp", RuleType.integer(1, 99), 14, "hit points")
                    .key("deck.size", RuleType.integer(2, 20), 8, "monsters, of strength 1 upward"))
            .build();

    private final Function<Rules, CryptState> states;

    public Crypt(Function<Rules, CryptState> states) {
        this.states = states;
    }

    public static Game<String, CryptState.View, String> game(String... settings) {
        return game(CryptState::new, settings);
    }

    public static Game<String, CryptState.View, String> game(Function<Rules, CryptState> states, String... settings) {
        return new Crypt(states).compile(SCHEMA.defaults().withSettings(List.of(settings)));
    }

    @Override
    public String id() {
        return "crypt";
    }

    @Override
    public String description() {
        return "Fight through a deck.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, CryptState.View, String> compile(Rules rules) {
        return Game.of(this, rules, List.of(new Metric("hp", "hit points left")), () -> states.apply(rules));
    }
}
