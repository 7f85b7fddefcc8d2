package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.internal.state.Table;

/**
 * What the party should go for to meet a goal, in terms that need no knowledge of the adventure.
 *
 * @param explore whether more tiles must be laid, which may mean opening the doors of {@code board.shut()}
 * @param defeat the figures to defeat or destroy
 * @param fetch whether to pick up the tokens for which {@code tokens.isPortable} holds
 * @param reach the tiles to get to: those with an exit (the cells {@code layout.exit()}) if there are leavers, or else a
 *     chamber entrance whose door must be opened
 * @param leavers the heroes who may and should leave by an exit
 */
public record Objective(Goal goal, boolean explore, long defeat, boolean fetch, long reach, long leavers) {
    static Objective findChamber(Goal goal, Table table) {
        long barred = table.board.entrance & table.board.shut();
        return new Objective(goal, barred == 0, 0, false, barred, 0);
    }
}
