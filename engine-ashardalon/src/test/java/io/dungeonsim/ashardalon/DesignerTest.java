package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DesignerTest {
    private static final String ROOM = """
            ####
            #Q.#
            #.a#
            ####
            """;

    private static AshardalonRules with(String yaml) {
        return AshardalonRules.of(AshardalonRules.defaults().toRules().withChanges(Node.parse(yaml, "mine.yaml")));
    }

    private static Scenario drawing(String effect) {
        return Scenario.on(ROOM)
                .rules("encounters.mine: {type: event, effect: " + effect + "}")
                .stack("mine");
    }

    @Test
    void oneKeyChangesOneNumberOfACardAndItsText() {
        Play play = Scenario.on(ROOM)
                .rule("monsters.cave-bear.hp", 3)
                .rule("monsters.cave-bear.attacks.claws.damage", 5)
                .figure('a', "cave-bear")
                .dice(15)
                .start()
                .endTurn();

        assertThat(play.hp("a")).isEqualTo(3);
        assertThat(play.hp("quinn")).isEqualTo(3);
        assertThat(play.view().figures().get(0).card().text()).contains("+6 for 5 damage");
    }

    @Test
    void aNewMonsterHasTacticsTriggersAndModifiers() {
        Play play = Scenario.on(ROOM)
                .rules("""
                        monsters.troll:
                          ac: 12
                          hp: 4
                          xp: 3
                          attacks.club: {bonus: 5, damage: 2}
                          tactics: [{if: hero adjacent, attack: nearest hero adjacent}]
                          modifiers: [{stat: attack, amount: 3, if: self wounded}]
                          triggers: [{on: villain-phase-end, do: {heal: self}}]
                        """)
                .figure('a', "troll")
                .hp("a", 2)
                .dice(8)
                .start()
                .endTurn();

        assertThat(play.hp("quinn")).isEqualTo(6);
        assertThat(play.hp("a")).isEqualTo(3);
    }

    @Test
    void aBuiltInCardMayBeRewrittenWithoutItsValues() {
        AshardalonRules rules = with("adventures.monster-hunt.goals: [{kills: 1}]");

        assertThat(Play.of(rules, 1).view().goals())
                .extracting(AshardalonView.Goal::needed)
                .containsExactly(1);
    }

    @Test
    void aChoiceOffersItsBranchesAndAMayCanBeDeclined() {
        Play play = drawing("[{choose: {bleed: {damage: self}, reel: {daze: self}}}, {may: {poison: self}}]")
                .start()
                .play("end");
        assertThat(play.legal()).containsExactly("option bleed", "option reel");

        assertThat(play.play("option reel").legal()).containsExactly("accept", "skip");
        assertThat(play.play("skip").hero("quinn").conditions()).containsExactly(Condition.DAZED);
    }

    @Test
    void aNewAdventureHasItsOwnGoalAndLoss() {
        String adventure = """
                adventure: Hold Out
                adventures.hold-out:
                  goals: [{when: turn >= 3, text: Last three turns}]
                  triggers: [{on: turn-start, if: hero wounded, do: {end: {lost: first-blood}}}]
                """;

        assertThat(Scenario.on(ROOM)
                        .rules(adventure)
                        .start()
                        .endTurn()
                        .endTurn()
                        .endTurn()
                        .view()
                        .won())
                .isTrue();
        assertThat(Scenario.on(ROOM)
                        .rules(adventure)
                        .stack("unbearable-heat")
                        .start()
                        .endTurn()
                        .view()
                        .lossCause())
                .contains("first-blood");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {atack: self}                               | effect.atack        | 'attack'
            {damage: {who: each heroe}}                 | effect.damage.who   | 'hero'
            {damage: {who: self, amout: 2}}             | damage.amout        | 'amount'
            {damage: {amount: $many}}                   | damage.amount       | 'many'
            {damage: open tile}                         | effect.damage.who   | not tiles
            {daze: self, poison: self}                  | mine.effect         | one verb
            {spawn: {at: tile, prefer: aberant}}        | spawn.prefer        | 'aberrant'
            {spawn: hero}                               | effect.spawn.at     | 'beside'
            {token: {add: caltrops, on: self}}          | token.add           | 'caltrop'
            {alter: reroll}                             | effect.alter        | die-rolled
            {table: {1-9: {daze: self}, 9-20: []}}      | table.9-20          | two rows
            {if: hp of one hero, daze: self}            | effect.if           | cannot ask
            {if: hp of start, daze: self}               | effect.if           | not tiles
            {door: weakest tile}                        | effect.door         | does not go with tiles
            {if: hero within, daze: self}               | effect.if           | is missing
            {add-tile: {at: tile, tile: start-tile}}    | add-tile.tile       | triangle
            daze                                        | mine.effect         | a verb with a value
            """)
    void aMistakeInACardIsReportedWithFileLineAndKey(String effect, String key, String hint) {
        assertThatThrownBy(() -> Ashardalon.game(with("encounters:\n  mine:\n    type: event\n    effect: " + effect)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("mine.yaml:4: encounters.mine")
                .hasMessageContaining(key + ": ")
                .hasMessageContaining(hint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            adventure: 14                                        | 1 to 13
            adventure: monster-hunts                             | 'monster-hunt'
            party.heroes: [quinn, vistar]                        | 'vistra'
            party.heroes: [quinn, quinn]                         | twice
            party.first: tarak                                   | party.first
            heroes.quinn.powers: [charge]                        | already has charge
            monsters.cave-baer.hp: 3                             | 'cave-bear'
            adventures.monster-hunt.values.kill: 3               | 'kills'
            tiles.b01.rows: ['####', '#..#', '#..#', '####']     | bottom row
            tiles.b01.rows: ['#.##', '#..#', '#..#', '#..#']     | each edge
            tiles.b01.copies: 40                                 | the limit is 63
            tiles.start-tile.copies: 0                           | starts on this tile
            monsters.pit: {ac: 1, hp: 1, xp: 1}                  | encounters.pit
            monsters.snake.attacks.bite.on-hit: {attack: target} | sets off
            script.cards: [pit, pit]                             | only 1
            """)
    void rulesThatCannotBePlayedAreRefused(String yaml, String hint) {
        assertThatThrownBy(() -> Ashardalon.game(with(yaml)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(hint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[{insert: this}, {draw: encounter}]", "{repeat: 100000, do: {repeat: 100000, heal: self}}"})
    void anEffectThatNeverEndsIsAnErrorAndNotAHang(String effect) {
        Play play = drawing(effect).start();

        assertThatThrownBy(() -> play.play("end"))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("; see encounters.mine.");
    }

    @Test
    void aGameInWhichNobodyCanEverActIsAnErrorAndNotAHang() {
        AshardalonRules frozen =
                InvincibleParty.rules(2).withHeroes("quinn").withPowers("quinn").with("heroes.quinn.speed", 0);

        assertThatThrownBy(() -> Play.of(frozen, 1).play("square 2,1"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("never reaches")
                .hasMessageEndingWith("turn after turn, no hero has anything to choose.");
    }

    @Test
    void emptyDecksGiveNothing() {
        Rules rules = AshardalonRules.defaults().with("limits.decisions", 200).toRules();
        List<String> none = Stream.of("monsters", "encounters", "treasures")
                .flatMap(table -> rules.ids(table).stream().map(id -> table + "." + id + ".copies=0"))
                .toList();
        Match<AshardalonMove, ?, ?> match =
                Ashardalon.type().compile(rules.withSettings(none)).start(1);
        Rng random = new Rng(1);

        while (match.outcome() == Outcome.IN_PROGRESS) {
            match.play(random.pick(match.legalMoves()));
        }

        assertThat(match.outcome()).isEqualTo(Outcome.UNFINISHED);
    }

    @Test
    void theRulesReadBackUnchanged() {
        Rules official = AshardalonRules.official().withHeroes("Haskan").toRules();

        assertThat(with(official.toYaml()).toRules()).isEqualTo(official);
        assertThat(AshardalonRules.of(official).heroes()).containsExactly("heskan");
    }

    private static Arbitrary<String> wordSoup() {
        return Arbitraries.of(
                        "each",
                        "one",
                        "hero",
                        "tile",
                        "within",
                        "2",
                        "of",
                        "not",
                        "on",
                        "with",
                        "from",
                        "no",
                        ">=",
                        "+",
                        "-",
                        "die",
                        "tokens",
                        "$x",
                        "beside",
                        "open",
                        "is",
                        "tagged",
                        "drawn",
                        "hit",
                        "cancel-cost",
                        "hp",
                        "weakest",
                        "*",
                        "(",
                        ")")
                .list()
                .ofMinSize(1)
                .ofMaxSize(5)
                .map(words -> "'" + String.join(" ", words) + "'");
    }

    @Provide
    Arbitrary<String> effects() {
        Arbitrary<String> figures = Arbitraries.of(
                "self",
                "target",
                "attacker",
                "party",
                "each hero",
                "one monster",
                "maybe enemy adjacent",
                "nearest villain",
                "farthest hero",
                "weakest hero",
                "bearer",
                "each object");
        Arbitrary<String> tiles = Arbitraries.of(
                "there", "tile", "marker", "chamber", "nearest open tile", "start", "tile next-to target");
        Arbitrary<String> shapes = Arbitraries.of(
                "{damage: {who: F, amount: 9}}",
                "{heal: F}",
                "{poison: F}",
                "{cure: F}",
                "{walk: F}",
                "{put: {who: F, to: T}}",
                "{put: {who: F, to: beside F}}",
                "{put: {who: F, to: clear of F}}",
                "{put: {who: F, to: spot of F}}",
                "{step: {who: F, toward: T}}",
                "{push: F}",
                "{blow: F}",
                "{swap: F}",
                "{vanish: F}",
                "{replace: F}",
                "{lose-item: F}",
                "{level-up: F}",
                "{grant: F}",
                "{pass: F}",
                "{pass-monster: F}",
                "{attack: {by: F, target: F, engage: true}}",
                "{spawn: {figure: villain, at: T}}",
                "{spawn: {figure: altar, at: beside F}}",
                "{fill: {at: T}}",
                "{add-tile: {at: T, from: dire}}",
                "{add-tile: {at: T, tile: horrid-entrance}}",
                "{door: T}",
                "{chamber: top}",
                "{token: {add: blade, on: F}}",
                "{token: {add: flame, at: edge of T}}",
                "{token: {move: flame, toward: F}}",
                "{token: {remove: blade, from: F}}",
                "{with: F, card: discard}",
                "{with: T, insert: vault}",
                "{if: S, gain: short-cut}",
                "{daze: S}");
        Arbitrary<String> effect = Combinators.combine(shapes, figures, figures, tiles, wordSoup())
                .as((shape, one, other, where, words) -> shape.replaceFirst("F", one)
                        .replace("F", other)
                        .replace("T", where)
                        .replace("S", words));
        return effect.list().ofMinSize(1).ofMaxSize(4).map(List::toString);
    }

    @Property(tries = 50)
    void mostEffectsPlayAndTheRestAreRefusedClearly(@ForAll("effects") String effect, @ForAll Trigger trigger) {
        Statistics.label("outcome")
                .collect(outcomeOf(effect, trigger))
                .coverage(outcomes -> outcomes.check("played").percentage(share -> share >= 50));
    }

    private static String outcomeOf(String effect, Trigger trigger) {
        String yaml = "encounters.mine: {type: curse, copies: 30, effect: %s, triggers: [{on: %s, do: %s}]}"
                .formatted(effect, Spelling.fold(trigger.name()), effect);
        try {
            List<AshardalonEvent> events = new ArrayList<>();
            State<?, ?, AshardalonEvent> state =
                    Ashardalon.game(with(yaml).withAdventure(6)).newState();
            MoveList moves = new MoveList();
            Rng random = new Rng(1);
            state.reset(1, events::add);
            for (int i = 0; i < 200 && !state.isOver(); i++) {
                moves.fill(state);
                state.apply(moves.get(random.below(moves.size())), events::add);
            }
            assertThat(state.view()).isNotNull();
            return events.contains(new AshardalonEvent.CardTriggered("mine")) ? "played" : "never drawn";
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage())
                    .containsAnyOf("mine.yaml:1: encounters.mine", "never reaches", "too many times");
            return "refused";
        }
    }
}
