package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Program;
import io.dungeonsim.effect.ProgramBuilder;
import io.dungeonsim.effect.Script;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The compiled effects of the cards and house rules. A card has up to two scripts: its kind's, and its own.
 *
 * <p>A <em>source</em> is what an event blames: a row of the {@link CardTable}, or a house rule, numbered on from the
 * last row.
 */
public final class Scripts {
    private static final Script[] NONE = {};

    private final CardTable table;
    private final @Nullable Program<Dungeon> program;
    private final Script[][] ofSource;
    private final @Nullable Script[] own;
    private final int[] sourceOfScript;
    private final int[] momentsOfSource;
    private final int houseMoments;
    private final int moments;
    private final boolean readsGold;

    /** Compiles the scripts of the rows in play. With {@code needed} false, there is nothing to compile. */
    Scripts(Rules rules, CardTable table, boolean needed, IntPredicate inPlay) {
        this.table = table;
        own = new Script[CardTable.EXTRA_ROWS + table.size()];
        List<Script[]> found = new ArrayList<>();
        ProgramBuilder<Dungeon> builder = needed ? new ProgramBuilder<>(Words.of(table), rules) : null;
        for (int row = 0; row < own.length; row++) {
            found.add(builder != null && row < table.size() ? compile(builder, rules, row, inPlay.test(row)) : NONE);
        }
        program = builder == null ? null : builder.build();
        ofSource = found.toArray(new Script[0][]);
        sourceOfScript = new int[program == null ? 0 : program.scripts().size()];
        momentsOfSource = new int[own.length + houseRules().size()];
        int heard = 0;
        int heardByHouse = 0;
        for (int source = 0; source < momentsOfSource.length; source++) {
            boolean isCard = source < own.length;
            for (Script script : isCard ? ofSource[source] : new Script[] {houseRule(source)}) {
                sourceOfScript[script.index()] = source;
                heard |= momentsOf(script);
                momentsOfSource[source] |= isCard ? momentsOf(script) : 0;
                heardByHouse |= isCard ? 0 : momentsOf(script);
            }
        }
        moments = heard;
        houseMoments = heardByHouse;
        readsGold = reads("gold");
    }

    public boolean areNeeded() {
        return program != null;
    }

    /** Returns the program of rules whose scripts {@link #areNeeded}. */
    public Program<Dungeon> program() {
        return Objects.requireNonNull(program);
    }

    /** Returns whether the rules give a row an effect or triggers of its own. */
    public boolean isWritten(int row) {
        Script script = own[row];
        return script != null && (script.hasEffect() || script.hasTriggers());
    }

    /** Returns whether any card or house rule has an effect or triggers that the rules wrote. */
    public boolean hasWrittenEffects() {
        return !houseRules().isEmpty() || IntStream.range(0, own.length).anyMatch(this::isWritten);
    }

    /** Returns whether anything that the rules wrote reads a number. */
    boolean reads(String number) {
        return Stream.concat(Arrays.stream(own).filter(Objects::nonNull), houseRules().stream())
                .anyMatch(script -> script.usage().reads().contains(number));
    }

    /** Returns the moments on which the rules give a row triggers of its own. */
    Set<String> writtenMoments(int row) {
        Script script = own[row];
        return script == null ? Set.of() : script.usage().moments();
    }

    public boolean readsGold() {
        return readsGold;
    }

    public boolean readsCounter(int counter) {
        return reads(program().counters().get(counter));
    }

    public int counters() {
        return program == null ? 0 : program.counters().size();
    }

    List<Script> houseRules() {
        return program == null ? List.of() : program.houseRules();
    }

    /** Returns a card's scripts. */
    Script[] of(int row) {
        return ofSource[row];
    }

    boolean listens(int moment) {
        return (moments >> moment & 1) != 0;
    }

    /** Returns whether a source is a card with a trigger on a moment. */
    boolean listens(int source, int moment) {
        return (momentsOfSource[source] >> moment & 1) != 0;
    }

    /** Returns the cells, stale ones too, whose card has a trigger on a moment. */
    int listeners(long[] cells, int moment) {
        int found = 0;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            found |= (momentsOfSource[Cards.row(cells[cell])] >> moment & 1) << cell;
        }
        return found;
    }

    boolean houseRulesListen(int moment) {
        return (houseMoments >> moment & 1) != 0;
    }

    int source(Frame frame) {
        return sourceOfScript[Objects.requireNonNull(frame.script()).index()];
    }

    /** Returns whether a frame runs what the rules wrote, and not what a card's kind does. */
    @SuppressWarnings("ReferenceEquality")
    boolean isWritten(Frame frame) {
        int source = source(frame);
        return source >= own.length || own[source] == frame.script();
    }

    /** Returns a card's id, or a house rule's key. */
    String id(int source) {
        return source < own.length ? table.id(source) : houseRule(source).id();
    }

    String name(int source) {
        Script script = source < own.length ? own[source] : houseRule(source);
        return script == null ? table.id(source) : script.name();
    }

    /** Returns the name of the source with an id. */
    String name(String id) {
        return IntStream.range(0, momentsOfSource.length)
                .filter(source -> id(source).equals(id))
                .mapToObj(this::name)
                .findFirst()
                .orElse(id);
    }

    /** Returns what the rules wrote on a card. */
    String text(int row) {
        Script script = own[row];
        return script == null ? "" : script.text();
    }

    private Script houseRule(int source) {
        return houseRules().get(source - own.length);
    }

    private Script[] compile(ProgramBuilder<Dungeon> builder, Rules rules, int row, boolean inPlay) {
        List<Script> scripts = new ArrayList<>();
        String id = table.id(row);
        if (inPlay) {
            Kinds.entry(table.kind(row)).ifPresent(entry -> scripts.add(builder.card(id, entry)));
        }
        Node entry = rules.node(RuleKeys.CARDS).get(id);
        if (RuleKeys.isWritten(entry)) {
            if (table.kind(row).isMonster() && !entry.get("effect").isEmpty()) {
                throw entry.get("effect")
                        .error("a monster is fought, not taken; use a trigger such as clash or monster-slain");
            }
            Script script = builder.card(id, entry);
            own[row] = script;
            scripts.add(script);
        }
        return scripts.toArray(NONE);
    }

    private static int momentsOf(Script script) {
        return IntStream.range(0, Moment.COUNT)
                .filter(script::listens)
                .map(moment -> 1 << moment)
                .sum();
    }
}
