package io.dungeonsim.effect;

import io.dungeonsim.game.Word;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** A toy game: a hero with 10 HP, and a row of monsters with the values 3, 1, 4 and 2. */
final class Row {
    static final int HURT = 0;
    static final int WOULD_DIE = 1;
    static final int END_TURN = 0;
    static final int CHECK_DEATH = 1;
    static final RuleSchema SCHEMA = RuleSchema.builder(
                    EffectKeys.addToGame(new RuleGroup().table("cards", EffectKeys.addToCard(new RuleGroup()), "")))
            .build();
    static final Vocabulary<Row> WORDS = new Vocabulary<Row>()
            .number("hp", "the hero's HP", (row, frame) -> row.hp, (row, frame, value) -> row.hp = value)
            .number("turn", "turns played", (row, frame) -> row.turn)
            .cardNumber(
                    "value",
                    "a monster's HP",
                    (row, frame, place) -> row.values[place],
                    (row, frame, value) -> row.values[frame.subject()] = value)
            .verb("note", "notes a number", "{note: 1}", (arguments, node) -> {
                Quantity<Row> number = arguments.quantity(node);
                return arguments.action("note " + number, (row, frame) -> row.notes.add(number.of(row, frame)));
            })
            .verb("damage", "hurts the hero", "{damage: 2}", (arguments, node) -> {
                Quantity<Row> amount = arguments.quantity(node);
                return arguments.action("take " + amount + " damage", (row, frame) -> row.hurt(amount.of(row, frame)));
            })
            .verb("slay", "removes monsters", "{slay: weakest monster}", (arguments, node) -> {
                Selector<Row> who = arguments.selector(node);
                return arguments.forEach(
                        who, arguments.action("slay " + who, (row, frame) -> row.slay(frame.subject())));
            })
            .verb(
                    "swap",
                    "swaps the row's ends",
                    "{swap: ends}",
                    (arguments, node) -> arguments.action("swap the ends", (row, frame) -> row.swapEnds()))
            .moment(HURT, "hurt", "the hero is hurt")
            .moment(WOULD_DIE, "would-die", "the hero would die", row -> row.hp <= 0)
            .noun("monster", "any monster", (row, frame) -> row.having(1))
            .filter("big", "with a value of 3 or more", (row, frame) -> row.having(3))
            .relation("adjacent", "next to it", (row, place) -> (1L << place << 1 | 1L << place >> 1) & 0b1111)
            .pick("weakest", "with the least value", (row, frame, place) -> row.values[place])
            .steps((row, step, frame) -> row.step(step))
            .onTrigger((row, frame) -> row.events.add("trigger " + frame.script()))
            .onCounter((row, frame, name, before, after) -> row.events.add(name + " " + before + " to " + after));

    final Program<Row> program;
    final Runner<Row> runner;
    final int[] values = {3, 1, 4, 2};
    final List<Integer> notes = new ArrayList<>();
    final List<String> events = new ArrayList<>();
    int hp = 10;
    int turn;
    boolean dead;

    Row(Program<Row> program, long seed) {
        this.program = program;
        runner = new Runner<>(program, this);
        runner.reset(seed);
    }

    static Program<Row> compile(String yaml) {
        return compile(SCHEMA.defaults().withChanges(Node.parse(yaml, "row.yaml")));
    }

    static Program<Row> compile(Rules rules) {
        ProgramBuilder<Row> builder = new ProgramBuilder<>(WORDS, rules);
        rules.ids("cards").forEach(id -> builder.card(id, rules.node("cards." + id)));
        return builder.build();
    }

    /** Returns rules in which the only card uses a word as its example does. */
    static String using(Word word) {
        return "cards: {it: {"
                + switch (word.kind()) {
                    case GRAMMAR, VERB -> "effect: " + word.example();
                    case NUMBER -> "effect: {if: " + word.example() + ", do: []}";
                    case SELECTOR -> "effect: {with: " + word.example() + ", do: []}";
                    case MOMENT -> "triggers: [" + word.example() + "]";
                }
                + "}}";
    }

    static Row playing(String effect) {
        return under("cards: {it: {effect: " + effect + "}}");
    }

    static Row under(String rules) {
        return new Row(compile(rules), 1).play();
    }

    /** Plays the last card from the second place, and then ends the turn. */
    Row play() {
        runner.play(card(), 1);
        runner.then(END_TURN, Frame.NOWHERE, Frame.NOWHERE, 0);
        runner.run();
        return this;
    }

    Row answer(String move) {
        for (int answer = 0; answer < Long.SIZE; answer++) {
            if ((runner.answers() >> answer & 1) != 0
                    && runner.answerText(answer).equals(move)) {
                runner.answer(answer);
                return this;
            }
        }
        throw new AssertionError(move + " is not among " + runner.question());
    }

    Row copy() {
        Row copy = new Row(program, 0);
        copy.runner.copyFrom(runner);
        System.arraycopy(values, 0, copy.values, 0, values.length);
        copy.notes.addAll(notes);
        copy.hp = hp;
        copy.turn = turn;
        copy.dead = dead;
        return copy;
    }

    Script card() {
        return program.scripts().get(program.scripts().size() - 1);
    }

    private void hurt(int damage) {
        hp -= damage;
        runner.fire(HURT, card(), 1, Frame.NOWHERE, damage);
        runner.fireHouseRules(HURT, 1, Frame.NOWHERE, damage);
        runner.fireHouseRules(WOULD_DIE, Frame.NOWHERE, Frame.NOWHERE, 0);
        runner.then(CHECK_DEATH, Frame.NOWHERE, Frame.NOWHERE, 0);
    }

    private void step(int step) {
        if (step == END_TURN) {
            turn++;
        } else if (hp <= 0) {
            dead = true;
            runner.stop();
        }
    }

    private void slay(int place) {
        values[place] = 0;
        runner.removed(place);
    }

    private void swapEnds() {
        int first = values[0];
        values[0] = values[3];
        values[3] = first;
        runner.swapped(0, 3);
    }

    private long having(int least) {
        long places = 0;
        for (int place = 0; place < values.length; place++) {
            places |= values[place] >= least ? 1L << place : 0;
        }
        return places;
    }
}
