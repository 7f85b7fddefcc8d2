package io.dungeonsim.effect;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How each piece of the grammar runs. */
final class Effects {
    private Effects() {}

    static final class Act<S> extends Effect<S> {
        /** Null if it can always happen. */
        private final @Nullable BiPredicate<S, Frame> possible;

        private final Action<S> action;

        Act(String text, @Nullable BiPredicate<S, Frame> possible, Action<S> action) {
            super(text);
            this.possible = possible;
            this.action = action;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            if (possible(game, frame)) {
                action.run(game, frame);
            }
        }

        @Override
        boolean possible(S game, Frame frame) {
            return possible == null || possible.test(game, frame);
        }

        @Override
        boolean isSimple() {
            return true;
        }
    }

    static final class Sequence<S> extends Effect<S> {
        final List<Effect<S>> steps;

        Sequence(List<Effect<S>> steps) {
            super(EffectText.sequence(steps));
            this.steps = List.copyOf(steps);
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            int step = (int) frame.progress;
            if (step + 1 < steps.size()) {
                runner.resumeLater(this, step + 1);
            }
            if (step < steps.size()) {
                frame.progress = 0;
                steps.get(step).run(runner, game, frame);
            }
        }

        @Override
        boolean possible(S game, Frame frame) {
            return steps.isEmpty() || steps.get(0).possible(game, frame);
        }

        @Override
        boolean isSimple() {
            return steps.isEmpty();
        }
    }

    static final class Conditional<S> extends Effect<S> {
        private final Quantity<S> condition;
        private final Effect<S> then;
        private final Effect<S> otherwise;
        private final boolean hasElse;

        Conditional(Quantity<S> condition, Effect<S> then, Effect<S> otherwise) {
            super(EffectText.conditional(condition, then, otherwise));
            this.condition = condition;
            this.then = then;
            this.otherwise = otherwise;
            hasElse = !isNothing(otherwise);
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            (condition.holds(game, frame) ? then : otherwise).run(runner, game, frame);
        }

        @Override
        boolean possible(S game, Frame frame) {
            return condition.holds(game, frame)
                    ? then.possible(game, frame)
                    : hasElse && otherwise.possible(game, frame);
        }
    }

    static final class Repeat<S> extends Effect<S> {
        private final Quantity<S> times;
        private final Effect<S> body;

        Repeat(Quantity<S> times, Effect<S> body) {
            super(EffectText.enclosed(body) + " " + times + " times");
            this.times = times;
            this.body = body;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            long left = frame.progress == 0 ? times.of(game, frame) : frame.progress;
            if (left > 1) {
                runner.resumeLater(this, left - 1);
            }
            if (left > 0) {
                frame.progress = 0;
                body.run(runner, game, frame);
            }
        }

        @Override
        boolean possible(S game, Frame frame) {
            return body.possible(game, frame);
        }
    }

    static final class OneIn<S> extends Effect<S> {
        private final Quantity<S> oneIn;
        private final Effect<S> success;
        private final Effect<S> failure;

        OneIn(Quantity<S> oneIn, Effect<S> success, Effect<S> failure) {
            super("one time in " + oneIn + ", " + EffectText.either(success, failure));
            this.oneIn = oneIn;
            this.success = success;
            this.failure = failure;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            int bound = oneIn.of(game, frame);
            (bound <= 1 || runner.below(bound) == 0 ? success : failure).run(runner, game, frame);
        }

        @Override
        boolean possible(S game, Frame frame) {
            return true;
        }
    }

    static final class May<S> extends Effect<S> {
        final Effect<S> body;

        May(Effect<S> body) {
            super(EffectText.may(body));
            this.body = body;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            if (body.possible(game, frame)) {
                runner.ask(this, 1L << Runner.ACCEPT | 1L << Runner.SKIP);
            }
        }

        @Override
        void answer(Runner<S> runner, S game, Frame frame, int answer) {
            if (answer == Runner.ACCEPT) {
                body.run(runner, game, frame);
            }
        }

        @Override
        boolean possible(S game, Frame frame) {
            return body.possible(game, frame);
        }
    }

    static final class Choose<S> extends Effect<S> {
        final List<String> names;
        final List<Effect<S>> branches;
        final long emptyBranches;

        Choose(List<String> names, List<Effect<S>> branches) {
            super(EffectText.choice(names, branches));
            this.names = List.copyOf(names);
            this.branches = List.copyOf(branches);
            long empty = 0;
            for (int i = 0; i < branches.size(); i++) {
                empty |= isNothing(branches.get(i)) ? 1L << i : 0;
            }
            emptyBranches = empty;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            long open = open(game, frame);
            if (Long.bitCount(open) > 1) {
                runner.ask(this, open);
            } else if (open != 0) {
                answer(runner, game, frame, Long.numberOfTrailingZeros(open));
            }
        }

        @Override
        void answer(Runner<S> runner, S game, Frame frame, int answer) {
            branches.get(answer).run(runner, game, frame);
        }

        @Override
        boolean possible(S game, Frame frame) {
            return open(game, frame) != 0;
        }

        private long open(S game, Frame frame) {
            long open = 0;
            for (int i = 0; i < branches.size(); i++) {
                open |= branches.get(i).possible(game, frame) ? 1L << i : 0;
            }
            return open;
        }
    }

    /** Runs its body for each place of a selector, as the target or else as the subject. */
    static final class Each<S> extends Effect<S> {
        final Selector<S> selector;

        private final Effect<S> body;
        private final boolean asTarget;

        Each(String text, Selector<S> selector, Effect<S> body, boolean asTarget) {
            super(text);
            this.selector = selector;
            this.body = body;
            this.asTarget = asTarget;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            long places = frame.progress == 0 ? selector.places(game, frame) : frame.progress;
            if (places == 0) {
                return;
            }
            long others = places & (places - 1);
            if (others != 0) {
                switch (selector.pick) {
                    case EACH -> runner.resumeLater(this, others);
                    case ONE -> {
                        runner.ask(this, places);
                        return;
                    }
                    case RANDOM -> {
                        for (int skipped = runner.below(Long.bitCount(places)); skipped > 0; skipped--) {
                            places &= places - 1;
                        }
                    }
                }
            }
            answer(runner, game, frame, Long.numberOfTrailingZeros(places));
        }

        @Override
        void answer(Runner<S> runner, S game, Frame frame, int place) {
            if (asTarget) {
                frame.target = place;
            } else {
                frame.subject = place;
            }
            frame.progress = 0;
            body.run(runner, game, frame);
        }

        @Override
        boolean possible(S game, Frame frame) {
            return selector.places(game, frame) != 0;
        }

        @Override
        boolean progressIsPlaces() {
            return true;
        }

        @Override
        boolean isSimple() {
            return !asTarget && body.isSimple();
        }
    }

    /** A trigger's effect, which runs if its moment and its condition still hold when its turn comes. */
    static final class Triggered<S> extends Effect<S> {
        private final Predicate<S> moment;
        private final @Nullable Selector<S> about;
        private final Quantity<S> condition;
        private final Effect<S> body;

        Triggered(
                String text, Predicate<S> moment, @Nullable Selector<S> about, Quantity<S> condition, Effect<S> body) {
            super(text);
            this.moment = moment;
            this.about = about;
            this.condition = condition;
            this.body = body;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            if (possible(game, frame)) {
                body.run(runner, game, frame);
            }
        }

        @Override
        boolean possible(S game, Frame frame) {
            return moment.test(game) && condition.holds(game, frame);
        }

        @Override
        boolean concerns(S game, Frame frame) {
            return about == null || (about.places(game, frame) & Selector.setOf(frame.self)) != 0;
        }
    }

    /** Tells the game's listener that a trigger is taking effect, and runs it. */
    static final class Announced<S> extends Effect<S> {
        private final Action<S> listener;
        private final Effect<S> body;

        Announced(Action<S> listener, Effect<S> body) {
            super(body.toString());
            this.listener = listener;
            this.body = body;
        }

        @Override
        void run(Runner<S> runner, S game, Frame frame) {
            listener.run(game, frame);
            body.run(runner, game, frame);
        }

        @Override
        boolean possible(S game, Frame frame) {
            return body.possible(game, frame);
        }
    }

    static boolean isNothing(Effect<?> effect) {
        return effect instanceof Sequence<?> sequence && sequence.steps.isEmpty();
    }
}
