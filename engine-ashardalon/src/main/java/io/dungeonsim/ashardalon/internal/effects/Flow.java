package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which effects combine. */
public final class Flow {
    public static final Op NOTHING = new Sequence(new Op[0]);

    private Flow() {}

    public static Op sequence(List<Op> steps) {
        return steps.isEmpty() ? NOTHING : steps.size() == 1 ? steps.get(0) : new Sequence(steps.toArray(Op[]::new));
    }

    private static final class Sequence implements Op {
        private final Op[] steps;

        Sequence(Op[] steps) {
            this.steps = steps;
        }

        @Override
        public int run(Table table, Frame frame) {
            for (Op step : steps) {
                table.call(step, frame);
            }
            return DONE;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return steps.length == 0 || steps[0].possible(table, frame);
        }
    }

    /** A first match is a chain of these. */
    public record If(Quantity condition, Op then, Op otherwise) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            frame.op = condition.holds(table, frame) ? then : otherwise;
            return 0;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            if (condition.holds(table, frame)) {
                return then.possible(table, frame);
            }
            return !otherwise.equals(NOTHING) && otherwise.possible(table, frame);
        }
    }

    /**
     * Runs an effect for each figure or tile selected, or for the one picked.
     *
     * @param names whether the effect knows it as {@code target} or {@code there}; if not, it is the frame's subject
     */
    public record With(Selector selector, Op body, boolean names) implements Op {
        private static final int PICKED = 1;
        private static final int EACH = 2;

        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                frame.remaining = selector.best(table, frame);
                if (selector.picksOne() && (Bits.rest(frame.remaining) != 0 || selector.pick == Selector.Pick.MAYBE)) {
                    selector.ask(table, frame, frame.remaining);
                    return PICKED;
                }
            } else if (frame.step == PICKED) {
                frame.remaining = Bits.of(frame.chosen());
            }
            if (frame.remaining != 0) {
                bind(table.call(body, frame), frame.next());
            }
            return frame.remaining == 0 ? DONE : EACH;
        }

        private void bind(Frame called, int member) {
            if (!names) {
                called.subject = member;
            } else if (selector.isTiles()) {
                called.tile = member;
            } else {
                called.other = called.target;
                called.target = member;
            }
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return selector.all(table, frame) != 0;
        }
    }

    public record Repeat(Quantity times, Op body) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            frame.count = frame.step == 0 ? times.value(table, frame) : frame.count - 1;
            if (frame.count <= 0) {
                return DONE;
            }
            table.call(body, frame);
            return 1;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return body.possible(table, frame);
        }
    }

    public record May(Op body) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0 && body.possible(table, frame)) {
                table.choice.offer(Code.ACCEPT);
                table.choice.offer(Code.SKIP);
                table.ask(frame, Question.OPTIONAL, frame.self);
                return 1;
            }
            if (frame.answer == Code.ACCEPT) {
                table.call(body, frame);
            }
            return DONE;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return body.possible(table, frame);
        }
    }

    /** Lets the player choose a branch. The labels are indexes into the box's. */
    public record Choose(List<Integer> labels, List<Op> branches) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                for (int i = 0; i < branches.size(); i++) {
                    if (branches.get(i).possible(table, frame)) {
                        table.choice.offer(Code.OPTION.of(labels.get(i)));
                    }
                }
                table.ask(frame, Question.OPTION, frame.self);
                return 1;
            }
            if (frame.chosen() >= 0) {
                table.call(branches.get(labels.indexOf(frame.chosen())), frame);
            }
            return DONE;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            return branches.stream().anyMatch(branch -> branch.possible(table, frame));
        }
    }

    /** Ends the dungeon: in victory if there is no cause. */
    public record End(@Nullable String cause) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (cause == null) {
                table.win();
            } else {
                table.lose(cause);
            }
            return DONE;
        }
    }
}
