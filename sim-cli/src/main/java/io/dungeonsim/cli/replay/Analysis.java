package io.dungeonsim.cli.replay;

import java.util.OptionalInt;

/**
 * What a solver makes of a game.
 *
 * @param verdict a sentence for people
 * @param losingMove the move, from 1, after which the game could no longer be won
 */
public record Analysis(String verdict, OptionalInt losingMove) {}
