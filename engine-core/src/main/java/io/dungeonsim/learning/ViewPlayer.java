package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.internal.States;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays each legal move in the same sampled worlds, and takes the one whose views are worth most. A move is dropped
 * once it clearly trails, so only close calls use many worlds.
 */
final class ViewPlayer<M, V> implements IndexStrategy<M, V> {
    private static final int REMEMBERED_VIEWS = 24;
    private static final int FRESH_WORLDS = 32;
    private static final int SMALL_VIEW = 8;
    private static final double CUTOFF_ERRORS = 3;

    private final ViewValues<V> values;
    private final State<M, V, ?> played;
    private final int mostWorlds;
    private final int firstWorlds;
    private final int smallViewEvaluations;
    private final List<Contender<V>> contenders = new ArrayList<>();
    private final Exploration exploration = new Exploration();
    private int mostEvaluations;
    private @Nullable Experience experience;

    /** A move under test. It remembers the views that it led to, as most moves have few outcomes. */
    private static final class Contender<V> {
        final List<V> views = new ArrayList<>();
        final double[] viewValues = new double[REMEMBERED_VIEWS];
        int evaluations;
        int worlds;
        double sum;
        double squares;
        boolean open;

        void reset() {
            views.clear();
            evaluations = 0;
            open = true;
            forgetWorlds();
        }

        void forgetWorlds() {
            worlds = 0;
            sum = 0;
            squares = 0;
        }

        double mean() {
            return sum / worlds;
        }

        double variance() {
            return Math.max(0, squares / worlds - mean() * mean());
        }
    }

    /** Takes the most worlds to sample for a choice, and the most different views to value for one move. */
    ViewPlayer(Game<M, V, ?> game, Network network, int mostWorlds, int smallViewEvaluations) {
        this.mostWorlds = game.hidesAnything() ? mostWorlds : 1;
        values = new ViewValues<>(network);
        played = game.newState();
        this.smallViewEvaluations = smallViewEvaluations;
        firstWorlds = Math.max(4, (int) Math.sqrt(mostWorlds));
    }

    /** Makes this game a practice game, which is recorded and has a few random moves. */
    void recordIn(Experience game) {
        experience = game;
    }

    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        Experience record = experience;
        int count = decision.moveCount();
        Inputs position = values.visit(decision.view());
        if (record != null) {
            record.position(position, 0);
        }
        // A large view is slow to value, and more practice games teach more than a closer look at each move.
        int fields = values.fieldsRead();
        mostEvaluations = smallViewEvaluations / (fields <= SMALL_VIEW ? 1 : fields <= 4 * SMALL_VIEW ? 2 : 4);
        int best = count == 1 ? 0 : search(decision, random);
        if (record != null) {
            if (count > 1) {
                record.searched(Math.min(1, valueAfresh(best, decision, random)));
            }
            record.addWork(values.takeWork());
            int explored = exploration.choose(decision, best, random);
            if (explored != best) {
                record.lambda(0);
                return explored;
            }
        }
        return best;
    }

    @Override
    public void forget() {
        values.forget();
        exploration.forget();
    }

    private int search(Decision<M, V> decision, Rng random) {
        int count = decision.moveCount();
        for (int i = 0; i < count; i++) {
            if (i == contenders.size()) {
                contenders.add(new Contender<>());
            }
            contenders.get(i).reset();
        }
        int check = firstWorlds;
        for (int worlds = 1; worlds <= mostWorlds; worlds++) {
            State<M, V, ?> world = decision.sample(random);
            int evaluations = 0;
            for (int i = 0; i < count; i++) {
                Contender<V> contender = contenders.get(i);
                if (contender.open) {
                    tryMove(contender, world, decision.code(i));
                    evaluations = Math.max(evaluations, contender.evaluations);
                }
            }
            if (evaluations >= mostEvaluations) {
                break;
            }
            if (worlds == check) {
                check += (check + 1) / 2;
                if (!dropTrailing(count)) {
                    break;
                }
            }
        }
        return leader(count);
    }

    // The worlds that picked a move flatter it, and that error would add up over the moves of a game.
    private double valueAfresh(int move, Decision<M, V> decision, Rng random) {
        Contender<V> contender = contenders.get(move);
        // The count is fixed beforehand, since stopping on what was seen would bias the mean too.
        int worlds = mostWorlds == 1 || contender.evaluations >= mostEvaluations ? 1 : FRESH_WORLDS;
        contender.forgetWorlds();
        for (int i = 0; i < worlds; i++) {
            tryMove(contender, decision.sample(random), decision.code(move));
        }
        return contender.mean();
    }

    private void tryMove(Contender<V> contender, State<M, V, ?> world, int move) {
        States.copy(world, played);
        played.apply(move, null);
        double value;
        if (world.isWon()) {
            // Where play goes on past the goal, the bot tries to stay alive.
            value = played.isOver() ? 0 : remembered(contender, played.view());
        } else {
            value = played.isOver() || played.isWon()
                    ? ViewValues.reward(played)
                    : remembered(contender, played.view());
        }
        contender.worlds++;
        contender.sum += value;
        contender.squares += value * value;
    }

    private double remembered(Contender<V> contender, V view) {
        values.countSample();
        int at = contender.views.indexOf(view);
        if (at >= 0) {
            return contender.viewValues[at];
        }
        double value = values.value(view);
        contender.evaluations++;
        if (contender.views.size() < REMEMBERED_VIEWS) {
            contender.viewValues[contender.views.size()] = value;
            contender.views.add(view);
        }
        return value;
    }

    /** Drops the moves that clearly trail, and returns whether more worlds could still change the choice. */
    private boolean dropTrailing(int count) {
        Contender<V> leader = contenders.get(leader(count));
        boolean undecided = false;
        for (int i = 0; i < count; i++) {
            Contender<V> rival = contenders.get(i);
            if (rival.open && !rival.equals(leader)) {
                // An outcome that has not come up yet may be rare, so a lead must also outweigh one such.
                double unseen = leader.mean() * (1 - leader.mean()) / rival.worlds;
                double error = Math.sqrt((leader.variance() + rival.variance()) / rival.worlds);
                boolean certain = error < 1e-7 && rival.worlds >= 2 * firstWorlds;
                rival.open = !certain && leader.mean() - rival.mean() < CUTOFF_ERRORS * error + unseen;
                undecided |= rival.open;
            }
        }
        return undecided;
    }

    private int leader(int count) {
        int best = -1;
        for (int i = 0; i < count; i++) {
            Contender<V> contender = contenders.get(i);
            if (contender.open
                    && (best < 0 || contender.mean() > contenders.get(best).mean())) {
                best = i;
            }
        }
        return best;
    }
}
