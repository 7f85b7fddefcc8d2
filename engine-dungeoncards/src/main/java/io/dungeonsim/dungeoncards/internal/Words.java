package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Vocabulary;
import io.dungeonsim.game.Word;
import java.util.List;
import java.util.function.ToLongBiFunction;

/** The numbers and selectors of Dungeon Cards' effects. {@link Verbs} and {@link Moment} have the other words. */
public final class Words {
    private Words() {}

    public static List<Word> list() {
        return of(new CardTable(RuleKeys.schema().defaults())).words();
    }

    static Vocabulary<Dungeon> of(CardTable table) {
        Vocabulary<Dungeon> words = new Vocabulary<>();
        heroNumbers(words);
        cardNumbers(words);
        nouns(words);
        filtersAndPicks(words);
        Verbs.declare(words, table);
        Moment.declare(words);
        for (int row = 0; row < table.size(); row++) {
            words.id(table.id(row), inRow(row));
        }
        return words.placeNames((dungeon, place) ->
                        Places.isCell(place) ? Grid.cell(place).toString() : place == Places.HELD ? "held" : "loot")
                .steps(Turn::resume)
                .onTrigger((dungeon, frame) -> {
                    dungeon.effects().latest = frame.script();
                    if (dungeon.emit != null && dungeon.compiled.scripts.isWritten(frame)) {
                        dungeon.emit.triggered(source(dungeon, frame), frame.self());
                    }
                })
                .onCounter((dungeon, frame, counter, before, after) -> report(dungeon, frame, counter, before, after));
    }

    static int source(Dungeon dungeon, Frame frame) {
        return dungeon.compiled.scripts.source(frame);
    }

    static void setHp(Dungeon dungeon, Frame frame, int wanted) {
        int before = dungeon.hp;
        dungeon.hp = report(dungeon, frame, "hp", before, Math.max(0, Math.min(wanted, dungeon.maxHp)));
        if (dungeon.hp == 0 && before > 0) {
            Combat.fall(dungeon, source(dungeon, frame), frame.self());
        }
    }

    private static void heroNumbers(Vocabulary<Dungeon> words) {
        words.number("hp", "your HP", (dungeon, frame) -> dungeon.hp, Words::setHp)
                .number("max-hp", "your greatest HP", (dungeon, frame) -> dungeon.maxHp, (dungeon, frame, value) -> {
                    dungeon.maxHp = report(dungeon, frame, "max-hp", dungeon.maxHp, Math.max(1, Cards.clamp(value)));
                    setHp(dungeon, frame, dungeon.hp);
                })
                .number(
                        "attack",
                        "your attack without a weapon",
                        (dungeon, frame) -> dungeon.bareAttack,
                        (dungeon, frame, value) -> dungeon.bareAttack =
                                report(dungeon, frame, "attack", dungeon.bareAttack, Cards.clamp(value)))
                .number(
                        "weapon",
                        "the held weapon's bonus; 0 is none",
                        (dungeon, frame) -> dungeon.weaponBonus(),
                        (dungeon, frame, value) -> Board.setWeapon(dungeon, value, source(dungeon, frame)))
                .number(
                        "armor",
                        "your armor, which absorbs damage",
                        (dungeon, frame) -> dungeon.armor,
                        (dungeon, frame, value) ->
                                dungeon.armor = report(dungeon, frame, "armor", dungeon.armor, Math.max(0, value)))
                .number(
                        "gold",
                        "your gold",
                        (dungeon, frame) -> dungeon.gold,
                        (dungeon, frame, value) ->
                                dungeon.gold = report(dungeon, frame, "gold", dungeon.gold, Math.max(0, value)))
                .number("floor", "the floor, from 1", (dungeon, frame) -> dungeon.floor)
                .number("steps", "the steps taken on this floor", (dungeon, frame) -> dungeon.steps);
    }

    private static void cardNumbers(Vocabulary<Dungeon> words) {
        words.cardNumber(
                        "value",
                        "a card's value, which for a monster is its HP",
                        (dungeon, frame, place) -> value(dungeon, place),
                        (dungeon, frame, value) ->
                                Board.setValue(dungeon, frame.subject(), value, source(dungeon, frame)))
                .cardNumber(
                        "charges",
                        "a card's charges, such as a fuse's turns or a weapon's clashes",
                        (dungeon, frame, place) -> dungeon.effects().charges(place),
                        (dungeon, frame, value) ->
                                Board.setCharges(dungeon, frame.subject(), value, source(dungeon, frame)))
                .cardNumber("power", "a card's power", Words::power)
                .cardNumber(
                        "distance",
                        "the steps from a card to the hero",
                        (dungeon, frame, place) -> Grid.distance(Places.cellOf(dungeon, place), dungeon.hero));
    }

    private static void nouns(Vocabulary<Dungeon> words) {
        words.noun("monster", "a monster that is not in disguise", showing(Cards.MONSTERS))
                .noun("card", "any card on the board but the exit", showing(~Cards.EXITS))
                .noun("hero", "the hero", (dungeon, frame) -> 1L << dungeon.hero)
                .noun("exit", "the exit", showing(Cards.EXITS))
                .noun("empty", "a cell that waits for a new card", (dungeon, frame) -> dungeon.empty)
                .noun(
                        "held",
                        "the held weapon",
                        (dungeon, frame) -> dungeon.holds(Places.HELD) ? 1L << Places.HELD : 0);
        for (CardKind kind :
                List.of(CardKind.WEAPON, CardKind.SHIELD, CardKind.POTION, CardKind.GOLD, CardKind.SPECIAL)) {
            words.noun(kind.toString(), "a card of that kind on the board", showing(Cards.kinds(kind::equals)));
        }
    }

    private static void filtersAndPicks(Vocabulary<Dungeon> words) {
        words.filter("poisoned", "suffering from poison", (dungeon, frame) -> Combat.poisoned(dungeon))
                .relation(
                        "adjacent",
                        "beside this card, or beside the noun after 'to'",
                        (dungeon, place) -> Grid.beside(Places.cellOf(dungeon, place)))
                .relation(
                        "in-row",
                        "in this card's row, or in that of the noun after 'of'",
                        (dungeon, place) -> Grid.row(Places.cellOf(dungeon, place)))
                .relation(
                        "in-column",
                        "in this card's column, or in that of the noun after 'of'",
                        (dungeon, place) -> Grid.column(Places.cellOf(dungeon, place)))
                .pick("weakest", "the one of least value", (dungeon, frame, place) -> value(dungeon, place))
                .pick("strongest", "the one of greatest value", (dungeon, frame, place) -> -value(dungeon, place))
                .pick("nearest", "the one nearest to this card, or else to the hero", Words::distance)
                .pick(
                        "farthest",
                        "the one farthest from this card, or else from the hero",
                        (dungeon, frame, place) -> -distance(dungeon, frame, place));
    }

    private static ToLongBiFunction<Dungeon, Frame> showing(int kinds) {
        return (dungeon, frame) -> dungeon.showing(kinds);
    }

    /** Names the cards of a row of the table, held or on the board. */
    private static ToLongBiFunction<Dungeon, Frame> inRow(int row) {
        return (dungeon, frame) -> {
            long found = 0;
            for (int place = 0; place < Places.COUNT; place++) {
                found |= dungeon.holds(place) && Cards.row(dungeon.at(place)) == row ? 1L << place : 0;
            }
            return found;
        };
    }

    private static int value(Dungeon dungeon, int place) {
        return dungeon.holds(place) ? Cards.value(dungeon.at(place)) : 0;
    }

    private static int power(Dungeon dungeon, Frame frame, int place) {
        CardTable table = dungeon.compiled.table;
        if (dungeon.holds(place)) {
            return table.power(Cards.row(dungeon.at(place)));
        }
        // A slain monster's last triggers may still use its power.
        int source = source(dungeon, frame);
        return place == frame.self() && source < table.size() ? table.power(source) : 0;
    }

    private static int distance(Dungeon dungeon, Frame frame, int place) {
        return Grid.distance(Places.cellOf(dungeon, frame.self()), Places.cellOf(dungeon, place));
    }

    /** Reports a change in a number, if it is one, and returns the new value. */
    private static int report(Dungeon dungeon, Frame frame, String number, int before, int after) {
        if (dungeon.emit != null && before != after) {
            dungeon.emit.numberChanged(source(dungeon, frame), number, before, after);
        }
        return after;
    }
}
