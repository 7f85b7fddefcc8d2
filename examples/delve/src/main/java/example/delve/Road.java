package example.delve;

import io.dungeonsim.effect.EffectKeys;
import io.dungeonsim.effect.Program;
import io.dungeonsim.effect.ProgramBuilder;
import io.dungeonsim.effect.Script;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import java.util.List;

/** A game whose cards are all written effects. */
public final class Road implements GameType<String, RoadState.View, String> {
    private static final RuleSchema SCHEMA = RuleSchema.builder(EffectKeys.addToGame(new RuleGroup()
                    .table("cards", EffectKeys.addToCard(new RuleGroup()), "what you may meet on each mile")))
            .content(Node.parse("""
                    counters: {coins: 3}
                    cards:
                      wolf: {effect: {damage: 2 + mile / 4}}
                      purse: {effect: {add: {coins: 1}}}
                      inn: {effect: {if: coins >= 2, may: [{add: {coins: -2}}, {set: {hp: 10}}]}}
                    """, "the road's cards"))
            .build();

    @Override
    public String id() {
        return "road";
    }

    @Override
    public String description() {
        return "Walk twelve miles, and live through the card that you meet on each.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public List<Word> words() {
        return RoadState.WORDS.words();
    }

    @Override
    public Game<String, RoadState.View, String> compile(Rules rules) {
        ProgramBuilder<RoadState> builder = new ProgramBuilder<>(RoadState.WORDS, rules);
        List<Script> cards = rules.ids("cards").stream()
                .map(id -> builder.card(id, rules.node("cards." + id)))
                .toList();
        if (cards.isEmpty()) {
            throw rules.node("cards").error("the road needs a card");
        }
        Program<RoadState> program = builder.build();
        return Game.of(this, rules, RoadState.METRICS, () -> new RoadState(program, cards));
    }
}
