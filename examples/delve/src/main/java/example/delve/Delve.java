package example.delve;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;

public final class Delve implements GameType<String, DelveState.View, String> {
    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("deck.gems", RuleType.integer(1, 99), 14, "gem cards in the deck")
                    .key("deck.traps", RuleType.integer(0, 99), 6, "trap cards in the deck")
                    .key("player.camps", RuleType.integer(1, 99), 3, "times that you may bank your gems")
                    .key("goal.gems", RuleType.integer(1, 99), 8, "banked gems that win"))
            .preset("hard", "two more traps", "deck.traps=8")
            .build();

    @Override
    public String id() {
        return "delve";
    }

    @Override
    public String description() {
        return "Draw gems and bank them before a trap takes them.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, DelveState.View, String> compile(Rules rules) {
        return Game.of(this, rules, DelveState.METRICS, () -> new DelveState(rules));
    }
}
