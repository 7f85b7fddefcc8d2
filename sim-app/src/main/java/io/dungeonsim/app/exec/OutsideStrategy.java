package io.dungeonsim.app.exec;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Preview;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.Ending;
import io.dungeonsim.strategy.GameObserver;
import io.dungeonsim.strategy.IndexStrategy;
import io.dungeonsim.strategy.Strategies;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A strategy that passes to a process just what a Java strategy is told, and plays what the process answers. */
final class OutsideStrategy<M, V> implements IndexStrategy<M, V>, GameObserver<V, Object>, AutoCloseable {
    private static final int MOST_REQUESTS = 1000;
    // JavaScript's numbers hold 53 bits exactly.
    private static final int SPARE_BITS = Long.SIZE - 53;

    private final Game<M, V, ?> game;
    private final Supplier<BotProcess> starter;
    private final BotMessages messages = new BotMessages();
    private final SampledPlayouts<M, V> playouts;
    private volatile BotProcess process;

    OutsideStrategy(OutsideBot bot, Game<M, V, ?> game, Strategies<M, V> forPlayouts, Duration wait) {
        this.game = game;
        playouts = new SampledPlayouts<>(game, forPlayouts);
        String hello = BotMessages.hello(game);
        starter = () -> bot.start(hello, wait);
        process = starter.get();
    }

    @Override
    public void startGame(List<Integer> seats, Rng random) {
        // A batch replaces a strategy that has crashed, but shrink goes on with the same one.
        if (process.needsRestart()) {
            process = starter.get();
        }
        messages.start(seats, random.nextLong() >>> SPARE_BITS);
    }

    @Override
    public void hear(Object event) {
        messages.event(event);
    }

    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        V view = decision.view();
        List<String> legal = new ArrayList<>();
        List<Preview> previews = new ArrayList<>();
        for (M move : decision.moves()) {
            legal.add(String.valueOf(move));
            previews.add(game.preview(view, move));
        }
        messages.decide(decision.seat(), legal, view, previews);
        for (int requests = 0; requests <= MOST_REQUESTS; requests++) {
            byte[] line = process.ask(messages.take());
            try {
                Reply reply = Reply.read(line, legal);
                if (reply instanceof Reply.Move move) {
                    return move.index();
                }
                messages.playouts(playouts.play((Reply.PlayoutRequest) reply, decision, random));
            } catch (BadInputException nonsense) {
                throw process.fail("answered " + BotProcess.quote(line) + " (" + nonsense.getMessage() + ")");
            }
        }
        throw process.fail("asked for playouts more than " + MOST_REQUESTS + " times in one decision");
    }

    @Override
    public void endGame(Ending<V> ending) {
        messages.end(ending);
        process.tell(messages.take());
    }

    @Override
    public void close() {
        process.close();
        playouts.close();
    }
}
