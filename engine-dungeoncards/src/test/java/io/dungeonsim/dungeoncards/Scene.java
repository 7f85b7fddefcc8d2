package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.dungeoncards.DungeonCardsEvent.Answered;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.ArmorGained;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.Asked;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CardChanged;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CardDealt;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CardMoved;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CardPlaced;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CardRemoved;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CurseLifted;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.CurseWaned;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.Cursed;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.ExitDelayed;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.FloorStarted;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.GoldCollected;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.HeroDied;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.HeroHealed;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.HeroHurt;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.HeroMoved;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.MimicRevealed;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.MonsterHit;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.MonsterPoisoned;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.MonsterSlain;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.NumberChanged;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.PoisonWaned;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.Swapped;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.TeleportOpened;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.WeaponChanged;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.WeaponEquipped;
import io.dungeonsim.dungeoncards.DungeonCardsEvent.WeaponSpent;
import io.dungeonsim.dungeoncards.internal.Snapshot.Face;
import io.dungeonsim.effect.Question;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a front end would draw, kept from the rules and the events alone. */
final class Scene {
    private final Map<Cell, Card> cards = new EnumMap<>(Cell.class);
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int firstExitStep;
    private Cell hero = Cell.CENTRE;
    private Optional<Card> weapon = Optional.empty();
    private Optional<Question> question = Optional.empty();
    private Optional<String> killedBy = Optional.empty();
    private boolean teleporting;

    Scene(DungeonCardsRules rules) {
        firstExitStep = rules.floorSteps() - rules.exitWindow();
        numbers.putAll(Map.of("hp", rules.hp(), "max-hp", rules.hp(), "attack", rules.attack()));
        numbers.putAll(Map.of("armor", 0, "gold", 0, "curse", 0, "curse-turns", 0));
        var counters = rules.toRules().node("counters");
        counters.keys().forEach(name -> numbers.put(name, counters.get(name).integer(-1000, 1000)));
    }

    void hear(List<DungeonCardsEvent> events) {
        // While a teleport is open, a move that starts with a swap has used it.
        teleporting &= !(events.get(0) instanceof Swapped);
        for (DungeonCardsEvent event : events) {
            hearOfCards(event);
            hearOfMovement(event);
            hearOfNumbers(event);
            hearOfHero(event);
        }
    }

    void assertShows(DungeonCardsView view) {
        Map<String, Integer> shown = new HashMap<>(view.counters());
        shown.putAll(Map.of("hp", view.hp(), "max-hp", view.maxHp(), "attack", view.bareAttack()));
        shown.putAll(Map.of("armor", view.armor(), "gold", view.gold(), "curse", view.curse()));
        shown.putAll(Map.of("curse-turns", view.curseTurns(), "floor", view.floor(), "steps", view.steps()));
        shown.put("exit-step", view.exitStep());
        assertThat(List.of(numbers, cards, hero, weapon, question, killedBy, teleporting))
                .isEqualTo(List.of(
                        shown,
                        view.cards(),
                        view.hero(),
                        view.weapon(),
                        view.question(),
                        view.killedBy(),
                        view.teleporting()));
    }

    private void hearOfCards(DungeonCardsEvent event) {
        if (event instanceof CardDealt deal) {
            assertThat(cards.put(deal.cell(), deal.card())).isNull();
        } else if (event instanceof CardPlaced placed) {
            assertThat(cards.put(placed.cell(), placed.card())).isNull();
        } else if (event instanceof CardRemoved removal) {
            assertThat(cards.remove(removal.cell())).isEqualTo(removal.card());
        } else if (event instanceof MonsterSlain slain) {
            assertThat(cards.remove(slain.cell())).isNotNull();
        } else if (event instanceof CardChanged change) {
            cards.put(change.cell(), change.card());
        } else if (event instanceof MimicRevealed reveal) {
            cards.put(reveal.cell(), reveal.mimic());
        } else if (event instanceof MonsterPoisoned poisoned) {
            cards.put(poisoned.cell(), poisoned.monster());
        } else if (event instanceof PoisonWaned waned) {
            cards.put(waned.cell(), waned.monster());
        } else if (event instanceof MonsterHit hit) {
            Card old = cards.get(hit.cell());
            cards.put(
                    hit.cell(),
                    new Face(
                            old.id(),
                            old.kind(),
                            hit.hp(),
                            old.power(),
                            old.poisonTurns(),
                            old.poisonDamage(),
                            old.name(),
                            old.text(),
                            old.charges()));
        }
    }

    private void hearOfMovement(DungeonCardsEvent event) {
        if (event instanceof FloorStarted start) {
            cards.clear();
            hero = Cell.CENTRE;
            numbers.putAll(Map.of("floor", start.floor(), "steps", 0, "exit-step", firstExitStep));
        } else if (event instanceof HeroMoved step) {
            hero = step.to();
            cards.remove(hero);
            numbers.put("steps", step.steps());
        } else if (event instanceof Swapped swap) {
            hero = swap.to();
            cards.put(swap.from(), cards.remove(hero));
        } else if (event instanceof CardMoved move) {
            Card other = cards.put(move.to(), cards.remove(move.from()));
            cards.compute(move.from(), (cell, none) -> other);
        } else if (event instanceof ExitDelayed delay) {
            numbers.put("exit-step", delay.step());
        }
    }

    private void hearOfNumbers(DungeonCardsEvent event) {
        if (event instanceof NumberChanged change) {
            assertThat(numbers.put(change.number(), change.after())).isEqualTo(change.before());
        } else if (event instanceof HeroHurt hurt) {
            numbers.put("hp", hurt.hp());
            numbers.merge("armor", -hurt.absorbed(), Integer::sum);
        } else if (event instanceof HeroHealed heal) {
            numbers.merge("hp", heal.amount(), Integer::sum);
        } else if (event instanceof ArmorGained gain) {
            numbers.merge("armor", gain.amount(), Integer::sum);
        } else if (event instanceof GoldCollected gain) {
            numbers.merge("gold", gain.amount(), Integer::sum);
        } else if (event instanceof Cursed curse) {
            numbers.putAll(Map.of("curse", curse.attack(), "curse-turns", curse.turns()));
        } else if (event instanceof CurseWaned waned) {
            numbers.put("curse-turns", waned.turns());
        } else if (event instanceof CurseLifted) {
            numbers.putAll(Map.of("curse", 0, "curse-turns", 0));
        }
    }

    private void hearOfHero(DungeonCardsEvent event) {
        if (event instanceof WeaponEquipped equip) {
            weapon = Optional.of(equip.weapon());
        } else if (event instanceof WeaponSpent) {
            weapon = Optional.empty();
        } else if (event instanceof WeaponChanged change) {
            weapon = change.weapon();
        } else if (event instanceof TeleportOpened) {
            teleporting = true;
        } else if (event instanceof Asked asked) {
            question = Optional.of(asked.question());
        } else if (event instanceof Answered) {
            question = Optional.empty();
        } else if (event instanceof HeroDied death) {
            numbers.put("hp", 0);
            killedBy = Optional.of(death.cause());
        }
    }
}
