package io.dungeonsim.app.play;

import io.dungeonsim.app.files.Folders;
import io.dungeonsim.app.files.NewFiles;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The folder in which {@code play} keeps every game. Each is a playtest file of its own, so no game can harm another. */
public record GameFolder(Path folder) {
    private static final String SUFFIX = ".playtest.json";

    /** Returns the folder in the user's data folder, given the environment. */
    public static GameFolder usual(Map<String, String> environment) {
        Path data = Stream.of("XDG_DATA_HOME", "LOCALAPPDATA")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .map(Path::of)
                .findFirst()
                .orElseGet(() ->
                        Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "share"));
        return new GameFolder(data.resolve("dungeonsim").resolve("games"));
    }

    /**
     * Keeps a game in which the person has done something, and returns whether it did. A resumed game takes the place
     * and the notes of the kept game that it goes on from.
     *
     * @throws BadInputException if the folder cannot be written
     */
    public boolean keep(InteractiveGame<?, ?, ?> game) {
        if (!game.wasPlayed()) {
            return false;
        }
        Match<?, ?, ?> match = game.match();
        Replay replay = match.toReplay();
        String stem = SaveFile.stem(match);
        int undos = 0;
        int hints = 0;
        Optional<Path> continued = Optional.empty();
        List<String> resumed = game.resumedMoves();
        for (Path file : resumed.isEmpty() ? List.<Path>of() : files(stem)) {
            List<String> damage = new ArrayList<>();
            List<KeptGame> held = games(file, damage::add);
            // A file that was copied into the folder may hold other games, which replacing it would lose.
            boolean replaceable = held.size() == 1 && damage.isEmpty();
            for (KeptGame earlier : held) {
                List<String> moves = earlier.replay().moves();
                if (earlier.replay().seed() == replay.seed()
                        && earlier.replay().hasSameRules(replay)
                        && moves.size() >= resumed.size()
                        && moves.subList(0, resumed.size()).equals(resumed)) {
                    boolean isLatest = moves.size() == resumed.size();
                    // To go back to an earlier save is to undo what followed it.
                    undos = Math.max(undos, plus(earlier.undos(), isLatest ? 0 : 1));
                    hints = Math.max(hints, earlier.hints());
                    continued = isLatest && replaceable ? Optional.of(file) : continued;
                }
            }
        }
        KeptGame kept = new KeptGame(replay, plus(undos, game.undos()), plus(hints, game.hints()), game.ownSeats());
        TextFiles.TextSource text = out -> PlaytestFile.write(List.of(kept).iterator(), out);
        if (continued.isPresent()) {
            TextFiles.stream(continued.get(), text);
        } else {
            Folders.create(folder);
            NewFiles.writeNumbered(folder, stem, SUFFIX, text);
        }
        return true;
    }

    /**
     * Writes the kept games that pass a test as one playtest file, oldest first, and returns how many.
     *
     * @param damage takes a message for each kept game that cannot be read
     * @throws BadInputException if there is no such game, or the file cannot be written
     */
    public int export(Path target, Predicate<Replay> wanted, Consumer<String> damage) {
        List<Path> files = files("");
        AtomicInteger count = new AtomicInteger();
        TextFiles.stream(target, out -> {
            Stream<KeptGame> games = files.stream()
                    .flatMap(file -> games(file, damage).stream())
                    .filter(game -> wanted.test(game.replay()));
            count.set(PlaytestFile.write(games.iterator(), out));
            if (count.get() == 0) {
                throw new BadInputException("there is no game to export in " + folder + "; play one first");
            }
        });
        return count.get();
    }

    private List<Path> files(String prefix) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> {
                        String name = String.valueOf(file.getFileName());
                        return name.startsWith(prefix) && name.endsWith(SUFFIX);
                    })
                    .sorted(Comparator.<Path>comparingLong(file -> file.toFile().lastModified())
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException problem) {
            throw new BadInputException("cannot read the folder " + folder, problem);
        }
    }

    private static List<KeptGame> games(Path file, Consumer<String> damage) {
        List<KeptGame> games = new ArrayList<>();
        PlaytestFile.read(file, new PlaytestFile.Listener() {
            @Override
            public void game(String place, KeptGame game, boolean isNoted) {
                games.add(game);
            }

            @Override
            public void damage(String message) {
                damage.accept(message);
            }
        });
        return games;
    }

    private static int plus(int count, int more) {
        return (int) Math.min(Integer.MAX_VALUE, (long) count + more);
    }
}
