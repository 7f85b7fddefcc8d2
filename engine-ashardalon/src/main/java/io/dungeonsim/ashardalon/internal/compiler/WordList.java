package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.effect.Grammar;
import io.dungeonsim.game.Word;
import java.util.ArrayList;
import java.util.List;

/** Explains each word of this game's effects. A test holds the list to the words that compile. */
public final class WordList {
    private static final String EFFECT = "{heal: self}";

    // Each row is a word, its meaning and an example.
    private static final String VERBS = """
            attack | rolls the card's attack against figures | {attack: {target: nearest hero within 1}}
            damage | takes hit points | {damage: {who: each hero within 0, amount: 2}}
            heal | gives hit points back | {heal: {who: self, amount: 2}}
            level-up | takes a hero to level 2 | {level-up: self}
            daze | makes a hero Dazed | {daze: target}
            poison | makes a hero Poisoned | {poison: target}
            cure | rids a hero of one condition | {cure: self}
            walk | lets a hero walk, by default at full speed | {walk: {who: self, squares: 2}}
            put | sets a figure somewhere directly | {put: {who: self, to: beside nearest monster}}
            step | moves a figure by whole tiles | {step: {toward: nearest hero, tiles: 2}}
            push | moves a figure away from self by whole tiles | {push: {who: target, tiles: 1}}
            blow | moves a figure one tile the way that its tile points | {blow: target}
            swap | trades squares with self | {swap: one other hero}
            vanish | takes a hero off the map until put back | {vanish: self}
            token | adds, removes or moves tokens | {token: {add: blade, count: 2, at: tile on self}}
            spawn | brings in a drawn monster or a named figure | {spawn: {at: nearest open tile}}
            fill | has each player draw a monster for the chamber | {fill: standard}
            replace | exchanges a monster for a drawn one | {replace: nearest monster}
            add-tile | lays a tile at an unexplored edge | {add-tile: {at: nearest open tile, monster: false}}
            door | shuts a door across a tile's entry | {door: entrance}
            chamber | plays the top chamber card, or a named one | {chamber: top}
            draw | draws an encounter, treasure or treasure-token | {draw: treasure}
            filter | discards those of the top monsters that lack a tag | {filter: {keep: orc, look: 5}}
            insert | shuffles a card into its deck | {insert: {card: vault, under: 4, among: 3}}
            cycle | moves a deck's bottom card to its top | {cycle: tiles}
            card | does flip, discard or remove to this card | {card: discard}
            restore | turns a flipped card face up | {restore: {cards: daily, of: self}}
            gain | gives a boon, power or treasure | {gain: potion-of-healing}
            lose-item | makes a hero discard an item | {lose-item: target}
            pass | has players hand a monster card to their right | {pass: each hero}
            pass-monster | hands a monster's card to the player on the right | {pass-monster: nearest monster}
            grant | lets a hero use an at-will power at once | {grant: {who: one hero, bonus: 2}}
            disable | rolls to disable the trap that is attacking | {disable: attacking-trap}
            table | rolls the die, and runs the row with that face | {table: {1-10: {daze: self}, 11-20: {heal: self}}}
            roll | rolls the die against a number | {roll: {need: 10, success: {heal: self}, failure: {daze: self}}}
            save | rolls the die, and discards this card on that face or more | {save: 10}
            alter | in a trigger, changes the roll, attack or draw under way | {alter: miss}
            end | wins or loses the dungeon | {end: {lost: nightfall}}
            """;
    private static final String NUMBERS = """
            hp | the hit points of self, or the total of some figures | hp of weakest hero < 3
            max-hp | the most hit points of self, or the total of some figures | hp * 2 <= max-hp
            speed | the speed of the hero that it acts for | speed + 1
            players | the heroes in the party | players > 2
            turn | the hero turns begun | turn > 30
            kills | the monsters defeated in this dungeon | kills >= 6
            surges | the healing surges left | surges = 0
            experience | the points in the experience pile | experience >= 5
            dungeons-won | the dungeons won in this campaign | dungeons-won + 1
            moved | whether the active hero has moved in this Hero Phase | no moved
            may-attack | whether the active hero can still attack | may-attack
            exploring | whether it is the Exploration Phase | exploring
            die | the face of the roll under way | die >= 18
            die-even | whether that face is even | die-even
            hit | whether the attack under way hits | hit
            attack-by | whether that attack is by a kind of card | attack-by trap
            cancel-cost | the experience that cancels the encounter just drawn | experience >= cancel-cost
            drawn | whether the card just drawn has an id or a tag | drawn orc
            tokens | how many of a token are down | tokens blade > 0
            in-play | whether a card is in play | in-play cave-bear
            found | whether a card has been in play | found vault
            defeated | whether a card's figure has been defeated | defeated kraash
            """;
    private static final String SELECTORS = """
            self | the card's holder, the acting monster, or the hero who drew the card | self
            target | the figure named by with, an attack or a trigger | target
            previous | the target before this one | previous
            attacker | the figure that attacks, in a trigger | attacker
            active | the hero whose turn it is | active
            hero | the heroes on the map; in tactics, those standing and the villagers | each hero
            party | all heroes, on the map or not | party
            monster | the monsters and villains | each monster
            villain | the villains | nearest villain
            villager | the villagers | each villager
            object | the things that heroes can attack | each object
            enemy | the monsters and objects; one must be in the line of sight | one enemy within 1
            bearer | the heroes with this card's tokens | bearer
            tile | any tile | one tile within 2
            there | the tile named by with or a trigger | there
            marker | the tiles with this card's tokens | each hero on marker
            chamber | the tiles of the latest chamber | chamber tile
            entrance | the entrance of the latest chamber | entrance
            start | the start tile | start
            exit | the start tile, and any with stairs or a ladder | nearest exit
            any | as with no pick: all, or any one where only one is taken | any hero
            each | all of them, in turn | each hero
            one | the one that the player chooses | one hero
            maybe | one, or none if the player declines | maybe enemy adjacent
            nearest | the one fewest tiles away, then fewest squares | nearest hero
            farthest | the one most tiles away | farthest tile
            healthiest | the figure with most hit points; of equals, the nearest | healthiest hero within 3
            weakest | the figure with fewest hit points; of equals, the nearest | weakest standing hero
            emptiest | a tile with no monster, if there is one | emptiest chamber tile
            from | measures a pick from the noun after it | farthest tile from entrance
            within | at most so many tiles from self, or from a noun | hero within 1 of target
            on | on the same tile as the noun after it | hero on marker
            next-to | one tile from the noun after it | tile next-to self
            adjacent | touching self, or a noun | hero adjacent to target
            at-hand | self or adjacent | one hero at-hand
            is | only the noun after it | there is start
            except | leaves out the noun after it | hero except target
            other | not self | each other hero
            not | reverses the filter after it | hero not wounded
            with | a tile that holds a figure or token; a hero that bears a token | tile with monster
            without | the reverse of with | tile without hero
            tagged | with the tag after it | monster tagged orc
            wounded | below its most hit points | one wounded hero
            standing | on the map and above 0 hit points | each standing hero
            away | off the map for now | away party
            dazed | Dazed | each dazed hero
            poisoned | Poisoned | each poisoned hero
            ailing | Dazed or Poisoned | one ailing hero
            level-2 | at level 2 | each level-2 hero
            lesser | not a villain | one lesser monster
            of-chamber | one of the chamber's monsters | each monster of-chamber
            was-adjacent | beside the active hero as the Hero Phase began | enemy was-adjacent
            controlling | whose player holds a monster card | each controlling hero
            by-wall | straight beside a wall | each hero by-wall
            at-door | beside the door of the tile called there | each hero at-door
            on-token | on one of this card's tokens | each monster on-token
            open | a tile with an unexplored edge | nearest open tile
            marked | a tile with a trap or hazard | marked tile
            crowded | a tile with two or more heroes or villagers | nearest crowded tile
            """;
    private static final String MOMENTS = """
            campaign-start | the first dungeon is being set up
            dungeon-start | the heroes have been placed
            dungeon-won | a dungeon is won, with another to come
            turn-start | a hero's turn starts
            hero-phase-start | a Hero Phase starts, after poison
            hero-phase-end | a Hero Phase ends
            exploration-end | an Exploration Phase ends
            villain-phase-start | a Villain Phase starts
            villain-phase-end | a Villain Phase ends
            die-rolled | the die is rolled
            natural-20 | a hero rolls a 20
            targeted | a monster aims one attack at several heroes
            would-miss | an attack is about to miss
            would-hit | an attack is about to hit
            would-damage | an attack is about to deal damage
            missed | an attack has missed
            healed | a figure has regained hit points
            condition-gained | a hero has gained a condition
            monster-defeated | a monster or villain is defeated
            villager-defeated | a villager dies
            object-destroyed | an object is destroyed
            tile-entered | a hero enters a tile, which is there
            tile-laid | a tile is laid, which is there
            chamber-revealed | a chamber is laid; its entrance is there
            door-opened | a door opens; its tile is there
            encounter-drawn | an encounter is drawn
            would-draw-monster | a player is about to draw a monster
            monster-drawn | a monster card is drawn
            monster-arrived | a new card's monsters are all on the map
            monster-placed | a monster is set on a square, new or moved
            monster-activating | a monster is about to act
            """;

    private WordList() {}

    public static List<Word> all() {
        List<Word> words = new ArrayList<>(Grammar.words(EFFECT, "kills"));
        words.add(new Word(
                Word.Kind.GRAMMAR,
                "with",
                "runs the verb beside it for each figure or tile named, as target or there",
                "{with: each hero, heal: target}"));
        add(words, Word.Kind.VERB, VERBS);
        add(words, Word.Kind.NUMBER, NUMBERS);
        add(words, Word.Kind.SELECTOR, SELECTORS);
        add(words, Word.Kind.MOMENT, MOMENTS);
        return List.copyOf(words);
    }

    private static void add(List<Word> words, Word.Kind kind, String table) {
        for (String row : table.trim().split("\n", -1)) {
            String[] cells = row.split(" \\| ", -1);
            String example = kind == Word.Kind.MOMENT ? "{on: " + cells[0] + ", do: " + EFFECT + "}" : cells[2];
            words.add(new Word(kind, cells[0], cells[1], example));
        }
    }
}
