package io.dungeonsim.app.environment;

import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Several games of one task that step together. At the step after a game has ended, its action is ignored and it starts
 * again with its seed raised by the number of games. So consecutive seeds go on covering one range, each seed once.
 */
public final class Environment<M, V> implements AutoCloseable {
    private static final long MOST_BYTES = 1 << 26;

    private final Task<M, V> task;
    private final int count;
    private final Frame frame;
    private final List<Episode<M, V>> episodes = new ArrayList<>();
    private boolean ready;

    public Environment(Task<M, V> task, int count) {
        long most = MOST_BYTES / Frame.bytesPerGame(task.spaces());
        if (count > most) {
            throw new BadInputException("an environment of these rules holds at most " + most + " games");
        }
        this.task = task;
        this.count = count;
        frame = new Frame(count, task.spaces());
    }

    public int count() {
        return count;
    }

    public int actionCount() {
        return task.spaces().actionCount();
    }

    /** Starts each game on its seed. */
    public Frame reset(long[] seeds) {
        // A game or an opponent that has thrown may be in any state.
        if (!ready) {
            close();
            while (episodes.size() < count) {
                episodes.add(new Episode<>(task));
            }
        }
        ready = false;
        for (int i = 0; i < count; i++) {
            episodes.get(i).reset(seeds[i]);
            frame.put(i, episodes.get(i));
        }
        ready = true;
        return frame;
    }

    /** Takes an action in each game. After an exception, the environment must be reset. */
    public Frame step(int[] actions) {
        requireReady();
        ready = false;
        for (int i = 0; i < count; i++) {
            Episode<M, V> episode = episodes.get(i);
            try {
                if (episode.hasEnded()) {
                    episode.reset(episode.seed() + count);
                } else {
                    episode.step(actions[i]);
                }
                frame.put(i, episode);
            } catch (RuntimeException crash) {
                throw new IllegalStateException("the game of seed " + episode.seed() + " crashed: " + crash, crash);
            }
        }
        ready = true;
        return frame;
    }

    /** Returns the action of each move on offer in one game, by the move's text. */
    public Map<String, Integer> moves(int index) {
        requireReady();
        return episodes.get(index).moves();
    }

    public String board(int index) {
        requireReady();
        return episodes.get(index).board();
    }

    /** Returns one game so far, with the opponents' moves. */
    public Match<M, V, ?> match(int index) {
        requireReady();
        return episodes.get(index).toMatch();
    }

    @Override
    public void close() {
        ready = false;
        episodes.forEach(Episode::close);
        episodes.clear();
    }

    private void requireReady() {
        if (!ready) {
            throw new BadInputException("the environment must be reset first");
        }
    }
}
