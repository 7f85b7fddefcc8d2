package io.dungeonsim.explain;

import io.dungeonsim.game.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sums the usage of moves and parts over games, which come in the order of their seeds. */
final class UsageCounter {
    private final Map<String, UsageCount> kinds = new TreeMap<>();
    private final Map<String, UsageCount> parts = new TreeMap<>();

    void add(long seed, UsageWatcher<?, ?, ?> game) {
        add(seed, game.kinds, kinds);
        add(seed, game.parts, parts);
    }

    Usage usage(List<Part> declared) {
        List<Usage.MoveKind> moves = new ArrayList<>();
        kinds.forEach((kind, count) ->
                moves.add(new Usage.MoveKind(kind, count.offered, count.taken, count.verdict(), count.seed())));
        moves.sort(Comparator.comparingLong(move -> -move.taken()));
        Map<String, String> kindOfPart = new LinkedHashMap<>();
        declared.forEach(part -> kindOfPart.put(part.id(), part.kind()));
        parts.keySet().forEach(id -> kindOfPart.putIfAbsent(id, "other"));
        List<Usage.PartUse> uses = new ArrayList<>();
        kindOfPart.forEach((id, kind) -> {
            UsageCount count = parts.getOrDefault(id, new UsageCount());
            uses.add(new Usage.PartUse(
                    id,
                    kind,
                    count.offered,
                    count.taken,
                    count.uses,
                    count.damageToEnemies,
                    count.damageToPlayer,
                    count.healing,
                    count.verdict(),
                    count.seed()));
        });
        return new Usage(List.copyOf(moves), List.copyOf(uses));
    }

    private static void add(long seed, Map<String, UsageCount> game, Map<String, UsageCount> totals) {
        game.forEach((name, count) ->
                totals.computeIfAbsent(name, key -> new UsageCount()).addGame(seed, count));
    }
}
