package io.dungeonsim.shrink;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A crash of the engine, or of a strategy that is asked for a move at each position. */
final class CrashFault<M, V, E> implements Fault<M, V, E> {
    private static final int COST_OF_DESCRIBING = 10;

    private final Game<M, V, E> game;
    private final @Nullable CrashSite site;
    private final boolean describes;
    private final Optional<OpenBots<M, V>> strategy;
    private final Optional<Bot<M, V>> bot;
    private final MoveList legal = new MoveList();

    /**
     * Looks for a crash.
     *
     * @param site the crash to look for, or null for any
     * @param describes whether to also build each position's view, texts and previews, which is slow
     */
    CrashFault(Game<M, V, E> game, @Nullable CrashSite site, boolean describes, Optional<OpenBots<M, V>> strategy) {
        this.game = game;
        this.site = site;
        this.describes = describes;
        this.strategy = strategy;
        bot = strategy.map(bots -> bots.botFor(game));
    }

    /** Returns a fault that only this crash shows. */
    CrashFault<M, V, E> narrowedTo(Throwable crash) {
        return new CrashFault<>(game, CrashSite.of(crash), describes, strategy);
    }

    @Override
    public Fault<M, V, E> under(Game<M, V, E> other) {
        return new CrashFault<>(other, site, describes, strategy);
    }

    @Override
    public String describe() {
        return String.valueOf(site);
    }

    @Override
    public int costOfMove() {
        return (describes ? COST_OF_DESCRIBING : 1) + (bot.isPresent() ? Search.COST_OF_BOT_MOVE : 0);
    }

    @Override
    public void hear(E event, int[] counts) {
        if (describes) {
            game.describe(event);
        }
    }

    @Override
    public boolean showsAt(State<M, V, E> position, long seed, int decisions, int[] counts) {
        if (describes) {
            buildDescriptions(position);
        }
        if (bot.isPresent() && !position.isOver()) {
            // The search jumps between games, so the strategy is asked afresh each time.
            bot.get().newGame(seed);
            bot.get().choose(position, decisions);
        }
        return false;
    }

    @Override
    public boolean isShownBy(Throwable crash, int[] counts) {
        return site == null || site.matches(crash);
    }

    private void buildDescriptions(State<M, V, E> position) {
        V view = position.view();
        game.board(view);
        Checksum.of(position);
        position.metrics(new int[game.metrics().size()]);
        if (!position.isOver()) {
            legal.fill(position);
            for (int i = 0; i < legal.size(); i++) {
                game.preview(view, position.move(legal.get(i)));
            }
        } else if (!position.isWon()) {
            position.cause();
        }
    }
}
