package io.dungeonsim.app.record;

import java.util.List;
import java.util.OptionalInt;

/**
 * A solver's verdict on a recorded game.
 *
 * @param verdict a sentence for people
 * @param losingMove the move, from 1, after which the game could no longer be won
 * @param winningMoves the moves that win from the last position that could be won
 */
public record Analysis(String verdict, OptionalInt losingMove, List<String> winningMoves) {}
