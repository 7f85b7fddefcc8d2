package io.dungeonsim.learning;

/** Changes its own copy of a model after each few games, in the order in which it is given them. */
final class Learner {
    // Adam's first steps are of full size whatever the gradient, which would undo earlier training.
    private static final float WARM_UP_STEPS = 50;

    private final Model model;
    private final TrainingPlan plan;
    private final float firstRate;
    private final ValueLearner value;

    private final RecentExamples recent;
    private int examples;
    private long steps;

    Learner(Model start, TrainingPlan plan, boolean trainedBefore) {
        this.plan = plan;
        model = start.copy();
        recent = new RecentExamples(plan.examplesKept);
        firstRate = trainedBefore ? plan.furtherRate : plan.rate;
        value = new ValueLearner(model.value(), plan.lambda);
    }

    Model model() {
        return model;
    }

    /** Learns a game, given the share of the training that is left. */
    void learn(Experience game, float left) {
        if (plan.replays > 0) {
            for (int i = plan.replays * recent.addAll(game); i > 0; i--) {
                value.learn(recent.pick());
                count(1, left);
            }
            return;
        }
        value.learn(game);

        count(game.size(), left);
    }

    private void count(int learnt, float left) {
        examples += learnt;
        if (examples >= plan.examplesPerStep) {
            examples = 0;
            steps++;
            value.optimiser.step(firstRate * left * Math.min(1, steps / WARM_UP_STEPS));
        }
    }

    /** Brings the model that practice games are played with up to date. */
    void publish(Model target) {
        value.optimiser.publish(target.value());
    }
}
