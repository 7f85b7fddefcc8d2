package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.StrategySpec;

/** The seat that a question is about. Where seats do not compete, it stands for them all. */
record AskedSeat(int number, boolean competes) {
    AskedSeat(Game<?, ?, ?> game, StrategySpec<?, ?> lineup) {
        this(Seats.require(game, lineup.askedSeat().orElse(0)), game.seatsCompete());
    }

    boolean hasWon(State<?, ?, ?> state) {
        return Seats.hasWon(state, number);
    }

    boolean decides(State<?, ?, ?> state) {
        return !competes || state.seat() == number;
    }

    /** Returns a line-up whose wins and samples are this seat's, whoever is to move. */
    <M, V> StrategySpec<M, V> fixedIn(StrategySpec<M, V> lineup) {
        return competes ? lineup.askingAbout(number) : lineup;
    }

    /** Returns a line-up with another strategy in this seat, and any opponents as they were. */
    <M, V> StrategySpec<M, V> playedBy(StrategySpec<M, V> player, StrategySpec<M, V> lineup) {
        return competes ? lineup.withSeat(number, player) : player;
    }
}
