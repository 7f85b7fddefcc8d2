package io.dungeonsim.app.playtest;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.play.KeptGame;
import io.dungeonsim.app.play.PlaytestFile;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Gathers people's games from files and folders, by rule set. What cannot be read is named and left out. */
final class GameCollection implements PlaytestFile.Listener {
    private final Catalog catalog;
    private final int usualSeat;
    private final List<RuleSetGames<?, ?, ?>> ruleSets = new ArrayList<>();
    private final List<Compiled> compiled = new ArrayList<>();
    private final List<String> damage = new ArrayList<>();

    /** A game, with the first replay that had its rules. Compiling takes longer than playing. */
    private record Compiled(Replay replay, Game<?, ?, ?> game) {}

    /** Takes the person's seat in a game whose seats compete and whose file does not say. */
    GameCollection(Catalog catalog, int usualSeat) {
        this.catalog = catalog;
        this.usualSeat = usualSeat;
    }

    /** Reads a file, or the JSON files in a folder and in the folders below it. */
    void read(Path path) {
        if (!Files.isDirectory(path)) {
            PlaytestFile.read(path, this);
            return;
        }
        try (Stream<Path> inside = Files.list(path)) {
            inside.filter(GameCollection::mayHoldGames).sorted().forEach(this::read);
        } catch (IOException unreadable) {
            damage("cannot read the folder " + path);
        }
    }

    @Override
    public void game(String place, KeptGame kept, boolean isNoted) {
        if (kept.replay().moves().isEmpty()) {
            return;
        }
        if (!kept.replay().redraws().isEmpty()) {
            damage(place + ": its hidden cards were redrawn, so no bot can play its seed");
            return;
        }
        try {
            Game<?, ?, ?> game = compile(kept.replay());
            ruleSet(game, seats(game, kept)).add(place, kept, isNoted);
        } catch (BadInputException damaged) {
            // The reader of the file reports this, with the place.
            throw damaged;
        } catch (RuntimeException crash) {
            damage(place + ": the game crashes when it is played again (" + crash + ")");
        }
    }

    @Override
    public void damage(String message) {
        damage.add(message);
    }

    List<String> damage() {
        return List.copyOf(damage);
    }

    /** Returns the rule sets that have a game, those with the most unassisted games first. */
    List<RuleSetGames<?, ?, ?>> ruleSets() {
        return ruleSets.stream()
                .filter(set -> !set.all().isEmpty())
                .sorted(Comparator.comparingInt(set -> -set.unassisted().size()))
                .toList();
    }

    private Game<?, ?, ?> compile(Replay replay) {
        for (Compiled known : compiled) {
            if (known.replay().hasSameRules(replay)) {
                return known.game();
            }
        }
        Game<?, ?, ?> game = replay.start(catalog.gameOf(replay)).game();
        compiled.add(new Compiled(replay, game));
        return game;
    }

    private List<Integer> seats(Game<?, ?, ?> game, KeptGame kept) {
        List<Integer> seats = kept.seats().isEmpty() && game.seatsCompete() ? List.of(usualSeat) : kept.seats();
        seats.forEach(seat -> Seats.require(game, seat));
        return seats.size() == game.seatCount() && !game.seatsCompete() ? List.of() : seats;
    }

    private RuleSetGames<?, ?, ?> ruleSet(Game<?, ?, ?> game, List<Integer> seats) {
        for (RuleSetGames<?, ?, ?> known : ruleSets) {
            if (known.game().type().id().equals(game.type().id())
                    && known.game().rules().equals(game.rules())
                    && known.seats().equals(seats)) {
                return known;
            }
        }
        RuleSetGames<?, ?, ?> added = new RuleSetGames<>(game, seats);
        ruleSets.add(added);
        return added;
    }

    // A link to a folder is not followed, since it may lead in a circle.
    private static boolean mayHoldGames(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        return !name.startsWith(".")
                && (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                        || (name.endsWith(".json") && Files.isRegularFile(path)));
    }
}
