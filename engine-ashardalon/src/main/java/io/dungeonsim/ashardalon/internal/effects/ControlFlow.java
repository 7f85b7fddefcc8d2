package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The effects that run other effects: sequences, conditions, loops and choices. */
public final class ControlFlow {

    private ControlFlow() {}

    public static Effect sequence(List<Effect> steps) {
        return steps.isEmpty()
                ? Effect.NOTHING
                : steps.size() == 1 ? steps.get(0) : new Sequence(steps.toArray(new Effect[0]));
    }

    /** Returns the first step of a sequence, or any other effect itself. */
    public static Effect firstStep(Effect effect) {
        return effect instanceof Sequence sequence ? firstStep(sequence.steps[0]) : effect;
    }

    private static final class Sequence implements Effect {
        private final Effect[] steps;

        Sequence(Effect[] steps) {
            this.steps = steps;
        }

        @Override
        public int run(Position position, Frame frame) {
            for (Effect step : steps) {
                position.call(step, frame);
            }
            return DONE;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return steps[0].possible(position, frame);
        }
    }

    /** Runs one of two effects, depending on a condition. */
    public record If(Quantity condition, Effect then, Effect otherwise) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            Effect chosen = this;
            while (chosen instanceof If branch) {
                chosen = position.holds(branch.condition, frame) ? branch.then : branch.otherwise;
            }
            frame.effect = chosen;
            return chosen.run(position, frame);
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            if (position.holds(condition, frame)) {
                return then.possible(position, frame);
            }
            return !NOTHING.equals(otherwise) && otherwise.possible(position, frame);
        }
    }

    /**
     * Runs an effect for each figure or tile selected, or for the one picked.
     *
     * @param named whether each becomes the body's {@code target} or {@code there}; if not, it becomes the body's subject
     */
    public record With(Selector selector, Effect body, boolean named) implements Effect {
        private static final int PICKED = 1;
        private static final int EACH = 2;

        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                frame.remaining = selector.best(position, frame);
                if (selector.picksOne() && (Bits.rest(frame.remaining) != 0 || selector.pick == Selector.Pick.MAYBE)) {
                    selector.ask(position, frame, frame.remaining);
                    return PICKED;
                }
            } else if (frame.step == PICKED) {
                frame.remaining = Bits.of(frame.chosen());
            }
            if (frame.remaining == 0) {
                return DONE;
            }
            int member = frame.next();
            if (frame.remaining != 0) {
                bind(position.call(body, frame), member);
                return EACH;
            }
            frame.become(body);
            bind(frame, member);
            return body.run(position, frame);
        }

        private void bind(Frame called, int member) {
            if (!named) {
                called.subject = member;
            } else if (selector.isTiles()) {
                called.tile = member;
            } else {
                called.other = called.target;
                called.target = member;
            }
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return selector.any(position, frame, -1L);
        }
    }

    public record Repeat(Quantity times, Effect body) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            frame.counter = frame.step == 0 ? times.value(position, frame) : frame.counter - 1;
            if (frame.counter <= 0) {
                return DONE;
            }
            position.call(body, frame);
            return 1;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return body.possible(position, frame);
        }
    }

    public record May(Effect body) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0 && body.possible(position, frame)) {
                position.choice.offer(MoveCode.ACCEPT);
                position.choice.offer(MoveCode.SKIP);
                position.ask(frame, Question.OPTIONAL, frame.self);
                return 1;
            }
            if (frame.answer == MoveCode.ACCEPT) {
                position.call(body, frame);
            }
            return DONE;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return body.possible(position, frame);
        }
    }

    /** Lets the player choose a branch. The labels are indexes into {@code CompiledEffects.labels}. */
    public record Choose(List<Integer> labels, List<Effect> branches) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                for (int i = 0; i < branches.size(); i++) {
                    if (branches.get(i).possible(position, frame)) {
                        position.choice.offer(MoveCode.OPTION.of(labels.get(i)));
                    }
                }
                position.ask(frame, Question.OPTION, frame.self);
                return 1;
            }
            if (frame.chosen() >= 0) {
                position.call(branches.get(labels.indexOf(frame.chosen())), frame);
            }
            return DONE;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            return branches.stream().anyMatch(branch -> branch.possible(position, frame));
        }
    }

    /** Succeeds one time in so many. No die is rolled, so no card can change the result. */
    public record OneIn(Quantity oneIn, Effect success, Effect failure) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            frame.effect = position.dice.pick(Math.max(1, oneIn.value(position, frame))) == 0 ? success : failure;
            return 0;
        }
    }

    /** Ends the dungeon: in victory if there is no cause. */
    public record End(@Nullable String cause) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (cause == null) {
                position.win();
            } else {
                position.lose(cause);
            }
            return DONE;
        }
    }
}
