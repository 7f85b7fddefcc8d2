package io.dungeonsim.app.play;

import io.dungeonsim.input.Node;
import io.dungeonsim.replay.Replay;
import java.util.List;

/**
 * One game of a playtest file.
 *
 * @param seats the seats that the person took, where bots took others; otherwise none
 */
public record KeptGame(Replay replay, int undos, int hints, List<Integer> seats) {
    static KeptGame from(Node entry) {
        return new KeptGame(
                Replay.from(entry.get("replay").named("")),
                entry.get("undos").integer(0, Integer.MAX_VALUE),
                entry.get("hints").integer(0, Integer.MAX_VALUE),
                entry.find("seats").map(Node::items).orElse(List.of()).stream()
                        .map(seat -> seat.integer(0, Integer.MAX_VALUE))
                        .distinct()
                        .sorted()
                        .toList());
    }

    public boolean isAssisted() {
        return undos > 0 || hints > 0;
    }

    String toJson() {
        return "{\"undos\": " + undos + ", \"hints\": " + hints + (seats.isEmpty() ? "" : ", \"seats\": " + seats)
                + ", \"replay\": " + replay.toJson().strip() + "}";
    }
}
