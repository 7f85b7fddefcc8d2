package io.dungeonsim.app.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.dungeonsim.app.soak.Counts;
import io.dungeonsim.app.soak.Target;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.Strategy;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.testing.Mutations;
import java.util.List;

/** Reads an outside bot's damaged reply at the start of a game, and makes the move or the playouts. */
public final class ReplyTarget<M, V> implements Target {
    private final Game<M, V, ?> game;
    private final Strategies<M, V> strategies;
    private final Match<M, V, ?> match;
    private final List<String> legal;
    private final List<String> samples;

    public ReplyTarget(GameType<M, V, ?> type) {
        game = type.compile(type.schema().defaults().with("limits.decisions", 4));
        strategies = Strategies.of(type);
        match = game.start(1);
        legal = match.legalMoves().stream().map(String::valueOf).toList();
        samples = """
                {"move":"FIRST","note":[1,true,{"why":2.5}]}
                {"type":"playouts","moves":["FIRST","SECOND"],"samples":20,"strategy":"random"}
                {"type":"playouts","moves":["FIRST"],"strategy":"greedy@1:mistakes=5%"}
                {"type":"playouts","samples":1,"strategy":"mcts:iterations=3,depth=2,exploration=0.5,rollout=greedy"}
                """.replace("FIRST", legal.get(0))
                .replace("SECOND", legal.get(1))
                .lines()
                .toList();
    }

    @Override
    public String input(long seed) {
        Rng random = new Rng(seed);
        return new Mutations(seed).inText(random.pick(samples), random.pick(samples));
    }

    @Override
    public void run(String input, long seed, Counts counts) {
        Reply reply = Reply.read(input.getBytes(seed % 8 == 0 ? ISO_8859_1 : UTF_8), legal);
        Strategy<M, V> outside = (decision, random) -> decision.moves().get(carryOut(reply, decision, random));
        try (Bot<M, V> bot = StrategySpec.of(outside).newBot(game)) {
            bot.choose(match);
        }
    }

    private int carryOut(Reply reply, Decision<M, V> decision, Rng random) {
        if (!(reply instanceof Reply.PlayoutRequest request)) {
            return ((Reply.Move) reply).index();
        }
        // A valid request may ask for minutes of work, so it is cut to one sample, and a long search is not made.
        StrategySpec<M, V> strategy = strategies.parse(request.strategy());
        if (!strategy.type().name().equals("mcts") || strategy.integer("iterations") <= 1000) {
            try (SampledPlayouts<M, V> playouts = new SampledPlayouts<>(game, strategies)) {
                playouts.play(new Reply.PlayoutRequest(request.moves(), 1, request.strategy()), decision, random);
            }
        }
        return 0;
    }
}
