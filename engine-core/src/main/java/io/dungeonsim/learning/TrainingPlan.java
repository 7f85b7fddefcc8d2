package io.dungeonsim.learning;

/** The network of a {@link BotDesign}, and how it is trained. It is immutable. */
public final class TrainingPlan {
    final Shape shape;
    int games = 100_000;
    int testGames = 2000;
    int usualWork = Integer.MAX_VALUE;
    int gamesPerRound = 32;
    int examplesPerStep = 256;
    int replays;
    int examplesKept;
    float lambda = 0.5f;
    float rate = 0.002f;
    float furtherRate = 0.0005f;

    private TrainingPlan(Shape shape) {
        this.shape = shape;
    }

    /** Returns a plan with a value network and every default. */
    public static TrainingPlan of(Shape value) {
        return new TrainingPlan(value);
    }

    /**
     * Sets the size of an effort of 1, which should take about a minute on two cores.
     *
     * @param practice the practice games; the default is 100,000
     * @param test the seeds of the last test, 2,000 by default. In all, about three times as many games are played at
     *     full strength.
     */
    public TrainingPlan withGames(int practice, int test) {
        TrainingPlan plan = copy();
        plan.games = (int) positive(practice);
        plan.testGames = (int) positive(test);
        return plan;
    }

    /**
     * Makes a long game count as several, so that rules with long games take no longer to train.
     *
     * @param work the most that counts as one game: its recorded positions and examples, plus any {@link
     *     Experience#addWork}
     */
    public TrainingPlan withUsualWork(int work) {
        TrainingPlan plan = copy();
        plan.usualWork = (int) positive(work);
        return plan;
    }

    /**
     * Sets how often the weights change.
     *
     * @param games the games that are played side by side with the same weights; the default is 32
     * @param examples the fewest positions and examples behind one step of the optimiser; the default is 256
     */
    public TrainingPlan withBatches(int games, int examples) {
        TrainingPlan plan = copy();
        plan.gamesPerRound = (int) positive(games);
        plan.examplesPerStep = (int) positive(examples);
        return plan;
    }

    /**
     * Learns {@linkplain Experience#example examples} in a random order and more than once, which suits a game that
     * costs much more to play than to learn. Its practice must record nothing but examples.
     *
     * @param times how often an example is learnt, on average
     * @param kept how many of the latest examples are drawn from
     */
    public TrainingPlan withReplay(int times, int kept) {
        TrainingPlan plan = copy();
        plan.replays = (int) positive(times);
        plan.examplesKept = (int) positive(kept);
        return plan;
    }

    /** Sets the lambda of TD(lambda): 0 learns from the next position, and 1 from the result. The default is 0.5. */
    public TrainingPlan withLambda(double value) {
        TrainingPlan plan = copy();
        plan.lambda = share(value);
        return plan;
    }

    /**
     * Sets Adam's first step size, which falls evenly to 0.
     *
     * @param fresh for untrained weights; the default is 0.002
     * @param further for weights that have been trained before; the default is 0.0005
     */
    public TrainingPlan withRates(double fresh, double further) {
        TrainingPlan plan = copy();
        plan.rate = (float) positive(fresh);
        plan.furtherRate = (float) positive(further);
        return plan;
    }

    private static double positive(double value) {
        if (!(value > 0)) {
            throw new IllegalArgumentException(value + " is not above 0");
        }
        return value;
    }

    static float share(double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(value + " is not between 0 and 1");
        }
        return (float) value;
    }

    private TrainingPlan copy() {
        TrainingPlan plan = new TrainingPlan(shape);
        plan.games = games;
        plan.testGames = testGames;
        plan.usualWork = usualWork;
        plan.gamesPerRound = gamesPerRound;
        plan.examplesPerStep = examplesPerStep;
        plan.replays = replays;
        plan.examplesKept = examplesKept;
        plan.lambda = lambda;
        plan.rate = rate;
        plan.furtherRate = furtherRate;

        return plan;
    }
}
