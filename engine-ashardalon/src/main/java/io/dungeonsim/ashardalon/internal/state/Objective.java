package io.dungeonsim.ashardalon.internal.state;

/**
 * The next thing to do for a goal, in general terms, so that a strategy need not know the adventure.
 *
 * @param explore whether more tiles must be laid, which may mean opening the doors of {@code board.shut()}
 * @param defeat the figures to defeat or destroy
 * @param fetch whether to pick up the tokens for which {@code tokens.isPortable} holds
 * @param reach the tiles to get to: those with an exit (the cells {@code layout.exit()}) if there are leavers, or else a
 *     chamber entrance whose door must be opened
 * @param leavers the heroes who may and should leave by an exit
 */
public record Objective(Goal goal, boolean explore, long defeat, boolean fetch, long reach, long leavers) {}
