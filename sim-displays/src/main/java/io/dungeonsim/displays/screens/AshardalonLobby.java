package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.display.Screen;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The screen on which the player picks an adventure and a party. It compiles each choice to describe and check it. */
final class AshardalonLobby implements Screen<Game<AshardalonMove, AshardalonView, AshardalonEvent>> {
    private static final String ADVENTURE = "adventure ";
    private static final String HERO = "hero ";
    private static final String PARTY = "party.heroes";
    private static final int SEATS = 5;
    private static final int LEAST_DETAIL_ROWS = 6;

    /** A compiled game and its opening view on a fixed seed, or the reason why the rules do not compile. */
    private record TrialGame(
            @Nullable Game<AshardalonMove, AshardalonView, AshardalonEvent> game,
            @Nullable AshardalonView view,
            String problem) {}

    private final Game<AshardalonMove, AshardalonView, AshardalonEvent> offered;
    private final Rules base;
    private final List<String> adventures;
    private final List<String> heroes;
    private final String offeredAdventure;
    private final Map<String, TrialGame> trials = new HashMap<>();
    private int adventure;
    private int hero;
    private boolean onHeroes;

    /** The heroes picked, in order. Until the player picks, the party is the one that the rules give the adventure. */
    private @Nullable List<String> picked;

    AshardalonLobby(Game<AshardalonMove, AshardalonView, AshardalonEvent> offered) {
        this.offered = offered;
        base = offered.rules();
        adventures = base.ids("adventures");
        heroes = base.ids("heroes");
        offeredAdventure = offered.start(0).view().adventure().id();
        adventure = adventures.indexOf(offeredAdventure);
    }

    @Override
    public boolean press(String key, Host<Game<AshardalonMove, AshardalonView, AshardalonEvent>> host) {
        switch (key) {
            case "up", "wheel-up" -> step(-1);
            case "down", "wheel-down" -> step(1);
            case "left", "right" -> onHeroes = key.equals("right");
            case "tab", "back-tab" -> onHeroes = !onHeroes;
            case "space" -> {
                if (onHeroes) {
                    toggle(host);
                }
                onHeroes = true;
            }
            case "enter" -> {
                TrialGame trial = trial(picked);
                if (trial.game() == null) {
                    host.say(trial.problem());
                } else {
                    host.choose(trial.game());
                }
            }
            default -> {
                return click(key, host);
            }
        }
        return true;
    }

    @Override
    public void draw(TextCanvas whole) {
        TextCanvas canvas = Widgets.middle(whole, Math.min(whole.width() - 2, 100), 28);
        canvas.write(0, 0, "WRATH OF ASHARDALON", Styles.bold(Styles.RED));
        Widgets.right(canvas, 0, "↑↓ choose   ←→ switch lists   Space picks a hero", Styles.FAINT);
        int rows =
                Math.min(Math.max(adventures.size(), heroes.size() + 4) + 1, canvas.height() - LEAST_DETAIL_ROWS - 1);
        int split = canvas.width() * 3 / 5;
        TextCanvas left = Widgets.section(canvas.region(0, 1, split, rows), "Adventure");
        Widgets.list(
                left.height(), adventures.size(), adventure, (i, y) -> drawAdventure(left.region(0, y, split, 1), i));
        TextCanvas right = Widgets.section(canvas.region(split + 2, 1, canvas.width(), rows), "Heroes, in turn order");
        List<String> party = party();
        Widgets.list(
                right.height(),
                heroes.size(),
                hero,
                (i, y) -> drawHero(right.region(0, y, right.width(), 1), i, party));
        if (heroes.size() + 3 <= right.height()) {
            String start = " Enter: start with " + party.size() + (party.size() == 1 ? " hero " : " heroes ");
            Widgets.button(right, 0, heroes.size() + 2, start, Styles.reverse(Styles.bold(Styles.GREEN)), "enter");
        }
        drawDetails(Widgets.below(canvas, rows + 1));
    }

    private boolean click(String key, Host<?> host) {
        if (key.startsWith(ADVENTURE)) {
            adventure = adventures.indexOf(key.substring(ADVENTURE.length()));
            onHeroes = false;
        } else if (key.startsWith(HERO)) {
            hero = heroes.indexOf(key.substring(HERO.length()));
            onHeroes = true;
            toggle(host);
        } else {
            return false;
        }
        return true;
    }

    private void step(int by) {
        if (onHeroes) {
            hero = Math.floorMod(hero + by, heroes.size());
        } else {
            adventure = Math.floorMod(adventure + by, adventures.size());
        }
    }

    private void toggle(Host<?> host) {
        List<String> party = new ArrayList<>(party());
        if (!party.remove(heroes.get(hero))) {
            party.add(heroes.get(hero));
        }
        if (party.size() > SEATS) {
            host.say("A party has at most " + SEATS + " heroes.");
        } else {
            picked = party;
        }
    }

    private List<String> party() {
        if (picked != null) {
            return picked;
        }
        AshardalonView view = trial(null).view();
        return view == null
                ? List.of()
                : view.heroes().stream().map(member -> member.id().card()).toList();
    }

    private TrialGame trial(@Nullable List<String> party) {
        if (party != null && party.isEmpty()) {
            return new TrialGame(null, null, "Pick at least one hero.");
        }
        String id = adventures.get(adventure);
        return trials.computeIfAbsent(id + party, absent -> {
            try {
                Rules rules = id.equals(offeredAdventure) ? base : base.with("adventure", id);
                if (party != null) {
                    // The order of picking is the order of play, unless the rules leave the first player to chance.
                    boolean random = base.text("party.first").equals("random");
                    rules = rules.with(PARTY, party).with("party.first", random ? "random" : "first");
                }
                var game = offered.type().compile(rules);
                return new TrialGame(game, game.start(0).view(), "");
            } catch (BadInputException unplayable) {
                return new TrialGame(null, null, String.valueOf(unplayable.getMessage()));
            }
        });
    }

    private void drawAdventure(TextCanvas row, int index) {
        String key = "adventures." + adventures.get(index);
        boolean chosen = index == adventure;
        TextStyle style = !chosen ? Styles.PLAIN : onHeroes ? Styles.BOLD : Styles.reverse(Styles.BOLD);
        int number = base.integer(key + ".number");
        String source = base.text(key + ".source");
        String tag = source.equals("own") ? "" : source;
        String label = (chosen ? "▶" : " ") + (number < 10 ? " " : "") + (number == 0 ? " " : number) + " "
                + name(key, adventures.get(index));
        Widgets.fill(row, " ", style);
        row.write(0, 0, Words.fit(label, row.width() - tag.length() - 1), style);
        Widgets.right(
                row,
                0,
                tag,
                chosen && !onHeroes ? style : source.equals("reconstructed") ? Styles.YELLOW : Styles.FAINT);
        row.onClick(ADVENTURE + adventures.get(index));
    }

    private void drawHero(TextCanvas row, int index, List<String> party) {
        String id = heroes.get(index);
        String key = "heroes." + id;
        int seat = party.indexOf(id);
        TextStyle style = seat < 0 ? Styles.PLAIN : Styles.bold(Styles.CYAN);
        style = onHeroes && index == hero ? Styles.reverse(style) : style;
        Widgets.fill(row, " ", style);
        row.write(0, 0, "[" + (seat < 0 ? " " : seat + 1) + "] " + name(key, id), style);
        Widgets.right(row, 0, " HP " + base.integer(key + ".hp") + "  AC " + base.integer(key + ".ac"), style);
        row.onClick(HERO + id);
    }

    private void drawDetails(TextCanvas canvas) {
        String id = onHeroes ? heroes.get(hero) : adventures.get(adventure);
        String key = (onHeroes ? "heroes." : "adventures.") + id;
        TextCanvas panel = Widgets.section(canvas, name(key, id));
        TrialGame trial = trial(onHeroes ? List.of(id) : null);
        if (trial.game() == null || trial.view() == null) {
            Widgets.paragraph(panel, 0, trial.problem(), Styles.RED);
        } else if (onHeroes) {
            AshardalonView.Hero shown = trial.view().heroes().get(0);
            List<String> powers = base.texts(key + ".powers").equals(List.of("random"))
                    ? List.of("drawn at random")
                    : shown.powers().stream().map(Card::name).toList();
            String text = shown.card().text() + "\nSpeed " + base.integer(key + ".speed") + ", surge value "
                    + base.integer(key + ".surge") + ".\nPowers: " + String.join(", ", powers) + ".";
            Widgets.paragraph(panel, 0, text, Styles.PLAIN);
        } else {
            int y = Widgets.paragraph(panel, 0, trial.view().adventure().text(), Styles.PLAIN);
            Widgets.paragraph(panel, y, String.join(" ", trial.game().notes()), Styles.YELLOW);
        }
    }

    private String name(String key, String id) {
        String written = base.text(key + ".name");
        return written.isEmpty() ? Words.title(id) : written;
    }
}
