package io.dungeonsim.displays.screens;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Card;
import io.dungeonsim.ashardalon.AshardalonView.Figure;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.display.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws the panels around Ashardalon's map: the phase, the party's resources, the heroes, the monsters and the dice.
 */
record PartyPanels(AshardalonView view) {
    private static final List<Phase> TURN = List.of(Phase.HERO, Phase.EXPLORATION, Phase.VILLAIN);
    private static final int WIDEST_HERO = 30;

    void header(TextCanvas canvas) {
        List<Phase> phases = TURN.contains(view.phase()) ? TURN : List.of(view.phase());
        String turn = (view.dungeon() > 1 ? "Dungeon " + view.dungeon() + "  " : "") + "Turn " + view.turn() + " ";
        int x = canvas.width()
                - phases.stream().mapToInt(phase -> phase.name().length() + 2).sum();
        canvas.write(0, 0, Words.fit(view.adventure().name(), x - turn.length() - 2), Styles.BOLD);
        canvas.write(x - turn.length(), 0, turn, Styles.PLAIN);
        for (Phase phase : phases) {
            TextStyle colour = phase == Phase.VILLAIN ? Styles.RED : Styles.CYAN;
            boolean now = phase == view.phase();
            String name = Words.fromId(phase.name());
            x = canvas.write(
                    x, 0, now ? "[" + name + "]" : " " + name + " ", now ? Styles.reverse(colour) : Styles.FAINT);
        }
        x = canvas.write(0, 1, "Surges " + view.surges(), Styles.bold(view.surges() == 0 ? Styles.RED : Styles.GREEN));
        x = canvas.write(x + 2, 1, "XP " + view.experience(), Styles.bold(Styles.YELLOW)) + 2;
        if (view.environment().isPresent()) {
            x = canvas.write(x, 1, view.environment().get().name(), Styles.MAGENTA) + 2;
        }
        for (AshardalonView.Goal goal : view.goals()) {
            if (goal.done() < goal.needed()) {
                String progress = goal.needed() > 1 ? " (" + goal.done() + "/" + goal.needed() + ")" : "";
                canvas.write(
                        x,
                        1,
                        Words.fit("Goal: " + goal.text(), canvas.width() - x - progress.length()) + progress,
                        Styles.PLAIN);
                break;
            }
        }
        canvas.region(0, 1, canvas.width(), 1).onClick("c");
    }

    /** Draws two lines for each hero, side by side. */
    void heroStrip(TextCanvas canvas) {
        int pitch = Math.min(WIDEST_HERO, (canvas.width() + 1) / view.heroes().size());
        for (int seat = 0; seat < view.heroes().size(); seat++) {
            heroLines(canvas.region(seat * pitch, 0, pitch - 1, 2), seat);
        }
        canvas.onClick("c");
    }

    /** Draws the heroes one under another, with the cards of the active hero and of as many others as fit. */
    void heroCards(TextCanvas canvas) {
        int heroes = view.heroes().size();
        int spare = canvas.height() - 3 * heroes;
        int[] shown = new int[heroes];
        for (int i = 0; i < heroes; i++) {
            int seat = (view.activeSeat() + i) % heroes;
            int cards = cards(view.heroes().get(seat)).size();
            shown[seat] = i == 0 || cards <= spare ? Math.max(0, Math.min(cards, spare)) : 0;
            spare -= shown[seat];
        }
        int y = 0;
        for (int seat = 0; seat < heroes; seat++) {
            Hero hero = view.heroes().get(seat);

            TextCanvas panel = Widgets.section(Widgets.below(canvas, y), "");
            heroLines(panel, seat);
            for (int i = 0; i < shown[seat]; i++) {
                Card card = cards(hero).get(i);
                String tag = !card.faceUp() ? "used" : AshardalonText.kind(card);
                TextStyle style = !card.faceUp()
                        ? Styles.FAINT
                        : hero.controlled().contains(card) || hero.curses().contains(card) ? Styles.RED : Styles.PLAIN;
                panel.write(1, 2 + i, Words.fit(card.name(), panel.width() - tag.length() - 2), style);
                Widgets.right(panel, 2 + i, tag, Styles.FAINT);
            }
            y += 3 + shown[seat];
        }
        canvas.onClick("c");
    }

    /** Lists the figures on the map with their hit points, by name if there is room. */
    void figures(TextCanvas canvas) {
        int named = view.figures().stream()
                .mapToInt(figure -> entry(figure, true).length() + 5)
                .sum();
        int x = 0;
        for (Figure figure : nearestFirst()) {
            String entry = entry(figure, named <= canvas.width() + 2);
            if (x + 3 + entry.length() > canvas.width()) {
                canvas.write(x - 2, 0, " …", Styles.PLAIN);
                break;
            }
            x = canvas.write(x, 0, ViewLookup.badge(figure), MapPanel.style(figure));
            x = canvas.write(x, 0, entry, Styles.PLAIN) + 2;
        }
        canvas.onClick("c");
    }

    /** Lists the figures one to a line, each with the hero who controls it. */
    void figureList(TextCanvas canvas) {
        List<Figure> figures = nearestFirst();
        for (int y = 0; y < figures.size(); y++) {
            Figure figure = figures.get(y);
            String stats = figure.hp() + "/" + figure.maxHp() + " HP  AC " + figure.armorClass();
            String name = figure.card().name()
                    + figure.controller()
                            .map(hero -> " (" + Words.title(hero.card()) + ")")
                            .orElse("");
            int x = canvas.write(0, y, ViewLookup.badge(figure), MapPanel.style(figure)) + 1;
            canvas.write(x, y, Words.fit(name, canvas.width() - x - stats.length() - 1), Styles.PLAIN);
            Widgets.right(canvas, y, stats, Styles.FAINT);
        }
        canvas.onClick("c");
    }

    /** Draws the latest rolls at the right end of a line. */
    static void dice(TextCanvas line, List<List<AshardalonEvent>> events) {
        List<Roll> rolls = List.of();
        int move = events.size();
        while (rolls.isEmpty() && move > 0) {
            rolls = rolls(events.get(--move));
        }
        int x = line.width();
        for (int i = rolls.size() - 1; i >= 0 && x > rolls.get(i).words().length() + 20; i--) {
            Roll roll = rolls.get(i);
            String face = "[" + roll.die() + "]";
            x -= face.length() + roll.words().length() + 2;
            TextStyle style = move == events.size() - 1 ? Styles.bold(roll.style()) : Styles.FAINT;
            int after = line.write(line.write(x, 0, " ", Styles.PLAIN), 0, face, Styles.reverse(style));
            line.write(after, 0, roll.words() + " ", style);
        }
        line.write(x - 5, 0, rolls.isEmpty() ? "" : " Dice", Styles.BOLD);
    }

    private record Roll(int die, String words, TextStyle style) {}

    private static List<Roll> rolls(List<AshardalonEvent> events) {
        List<Roll> rolls = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof AshardalonEvent.Attacked attack) {
                String sum = (attack.bonus() < 0 ? "" : "+") + attack.bonus() + " vs AC " + attack.armorClass();
                TextStyle style = attack.hit() == attack.target().isHero() ? Styles.RED : Styles.GREEN;
                rolls.add(new Roll(attack.die(), sum + (attack.hit() ? " hit" : " miss"), style));
            } else if (events.get(i) instanceof AshardalonEvent.DieRolled roll) {
                // An attack that still waits for a reaction has a die but no result.
                boolean settled = roll.purpose().equals("attack")
                        && events.subList(i, events.size()).stream()
                                .anyMatch(AshardalonEvent.Attacked.class::isInstance);
                if (!settled) {
                    rolls.add(new Roll(roll.die(), " " + roll.purpose(), Styles.PLAIN));
                }
            }
        }
        return rolls;
    }

    /** Sorts the figures by distance from the active hero, so that a short list leaves out the farthest. */
    private List<Figure> nearestFirst() {
        Square hero = view.heroes().get(view.activeSeat()).square().orElse(new Square(0, 0));
        return view.figures().stream()
                .sorted(Comparator.comparingInt(figure -> Math.max(
                        Math.abs(figure.square().x() - hero.x()),
                        Math.abs(figure.square().y() - hero.y()))))
                .toList();
    }

    private void heroLines(TextCanvas canvas, int seat) {
        Hero hero = view.heroes().get(seat);
        boolean active = seat == view.activeSeat();
        String name = (active ? "▶" : " ") + ViewLookup.name(hero) + " ";
        String hp = hero.hp() + "/" + hero.maxHp();
        TextStyle health = Styles.health(hero.hp(), hero.maxHp());
        int x = canvas.write(0, 0, name, active ? MapPanel.ACTIVE_HERO : MapPanel.HERO);
        int room = canvas.width() - x - hp.length() - 2;
        if (room >= Math.min(hero.maxHp(), 6)) {
            x = Widgets.bar(canvas, x + 1, 0, Math.min(room, hero.maxHp()), hero.hp(), hero.maxHp(), health);
        }
        canvas.write(Math.min(x + 1, canvas.width() - hp.length()), 0, hp, Styles.bold(health));
        String statuses = String.join(" ", AshardalonText.statuses(hero, view.phase()));
        x = statuses.isEmpty()
                ? 1
                : canvas.write(1, 1, Words.fit(statuses, canvas.width() - 1), Styles.bold(Styles.MAGENTA)) + 1;
        for (String stat : List.of(
                "AC " + hero.armorClass(),
                hero.level() > 1 ? "level " + hero.level() : "",
                "speed " + hero.speed(),
                hero.gold() > 0 ? hero.gold() + " gold" : "",
                "surge " + hero.surgeValue())) {
            if (!stat.isEmpty() && x + stat.length() <= canvas.width()) {
                x = canvas.write(x, 1, stat, Styles.FAINT) + 2;
            }
        }
    }

    private static List<Card> cards(Hero hero) {
        return Stream.of(hero.powers(), hero.items(), hero.curses(), hero.tokens(), hero.controlled())
                .flatMap(List::stream)
                .toList();
    }

    private static String entry(Figure figure, boolean named) {
        return " " + (named ? figure.card().name() + " " : "") + figure.hp() + "/" + figure.maxHp();
    }
}
