package io.dungeonsim.strategy;

import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one search has learnt of the decisions after its first move. It grows by one node with each playout.
 *
 * <p>Where seats compete, a node is a seat with its view. So each seat chooses for its own reward, from what it knows,
 * and never from another's secret move. Elsewhere a node is a sequence of moves, whatever chance did between them, which
 * reaches deeper with few playouts and builds no views.
 */
final class SearchTree {
    private static final int LONGEST_PATH = 200;
    // Few visits of a node that merges many outcomes tell less than the playout policy knows.
    private static final int VISITS_BEFORE_TRUST = 30;

    private final boolean compete;
    private final double exploration;
    private final Map<Object, Node> nodes = new HashMap<>();
    private final List<Edge> path = new ArrayList<>();
    private Object last = 0;
    private boolean inside;
    private int steps;
    // Rewards are scaled to the range seen so far, because in a hard game they all lie close together.
    private double lowest;
    private double highest;

    private record SeatView(int seat, Object view) {}

    private static final class Node {
        @Nullable
        Edge first;

        int visits;

        @Nullable
        Edge edge(int move) {
            Edge edge = first;
            while (edge != null && edge.move != move) {
                edge = edge.next;
            }
            return edge;
        }

        Edge grow(int move, int side) {
            Edge edge = new Edge(move, side, first);
            first = edge;
            return edge;
        }
    }

    private static final class Edge {
        final int move;
        final int side;
        final @Nullable Edge next;
        int offers = 1;
        int visits;
        double reward;

        Edge(int move, int side, @Nullable Edge next) {
            this.move = move;
            this.side = side;
            this.next = next;
        }
    }

    SearchTree(boolean compete, double exploration) {
        this.compete = compete;
        this.exploration = exploration;
    }

    void clear() {
        nodes.clear();
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
    }

    /** Starts a playout after the first move with an index. */
    void start(int firstMove) {
        path.clear();
        last = firstMove;
        inside = true;
        steps = 0;
    }

    boolean isInside() {
        return inside;
    }

    /** Returns the code of the playout's next move. */
    int choose(State<?, ?, ?> world, MoveList legal, PlayoutPolicy policy) {
        int side = compete ? world.seat() : 0;
        Node node = nodes.computeIfAbsent(compete ? new SeatView(side, world.view()) : last, key -> new Node());
        node.visits++;
        Edge edge = compete || node.visits > VISITS_BEFORE_TRUST ? select(node, legal, side) : null;
        if (edge == null) {
            int move = legal.get(policy.choose(legal, side));
            edge = node.edge(move);
            if (edge == null) {
                edge = node.grow(move, side);
            }
        }
        path.add(edge);
        last = edge;
        inside = edge.visits > 0 && ++steps < LONGEST_PATH;
        return edge.move;
    }

    void learn(double[] rewards) {
        for (double reward : rewards) {
            lowest = Math.min(lowest, reward);
            highest = Math.max(highest, reward);
        }
        for (Edge edge : path) {
            edge.visits++;
            edge.reward += rewards[edge.side];
        }
    }

    // UCB1, counting how often a move was on offer in place of its node's visits. It leaves a new node to the policy.
    private @Nullable Edge select(Node node, MoveList legal, int side) {
        if (node.first == null) {
            return null;
        }
        Edge best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        double range = Math.max(highest - lowest, 1e-9);
        int untried = -1;
        for (int i = 0; i < legal.size(); i++) {
            int index = (i + node.visits) % legal.size();
            Edge edge = node.edge(legal.get(index));
            if (edge == null || edge.visits == 0) {
                untried = untried < 0 && edge == null ? index : untried;
                continue;
            }
            edge.offers++;
            double score = (edge.reward / edge.visits - lowest) / range
                    + exploration * Math.sqrt(StrictMath.log(edge.offers) / edge.visits);
            if (score > bestScore) {
                bestScore = score;
                best = edge;
            }
        }
        return untried < 0 ? best : node.grow(legal.get(untried), side);
    }
}
