package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.content.Adventure;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import org.jspecify.annotations.Nullable;

/** What follows a dungeon: the end of the game or, in a campaign, boons, the shop and the next dungeon. */
public enum Campaign implements Op {
    AFTER_DUNGEON;

    private static final int REWARDED = 1;
    private static final int SHOPPING = 2;
    private static final int BOUGHT = 3;

    @Override
    public int run(Table table, Frame frame) {
        return switch (frame.step) {
            case 0 -> judge(table, frame);
            case REWARDED -> openShop(table, frame);
            case SHOPPING -> offerWares(table, frame);
            default -> buy(table, frame);
        };
    }

    private static int judge(Table table, Frame frame) {
        Adventure adventure = table.box.adventure;
        boolean again = table.turn.phase == Phase.SHOP;
        if (!again) {
            table.journal.dungeonEnded();
            table.count(Tally.DUNGEONS_WON, table.won ? 1 : 0);
            table.party.dungeonsLost += table.won ? 0 : 1;
        }
        // A card that ends the game between dungeons ends the campaign.
        if (again || !adventure.campaign() || table.party.dungeonsLost > adventure.lossesAllowed()) {
            return finish(table);
        }
        Card last = adventure.finalChamber();
        boolean atLast = last != null && table.pieces.find(last, Pieces.PLAY) >= 0;
        if (!table.won) {
            dropChamber(table, last, atLast);
        }
        if ((table.won && atLast) || table.pieces.deck(Deck.CHAMBERS).size() == 0) {
            return finish(table);
        }
        table.enter(Phase.SHOP);
        frame.self = table.turn.active;
        if (table.won) {
            Trigger.DUNGEON_WON.fire(table, frame, frame.self, -1);
        }
        return REWARDED;
    }

    private static int finish(Table table) {
        table.enter(Phase.OVER);
        return DONE;
    }

    // The chamber of a lost dungeon is dropped even if it was never found, but the final one must be faced again.
    private static void dropChamber(Table table, @Nullable Card last, boolean atLast) {
        int piece = table.party.chamberCard >= 0 ? table.party.chamberCard : table.draw(Deck.CHAMBERS);
        if (piece >= 0 && (atLast || table.pieces.card(piece).equals(last))) {
            table.pieces.insert(piece, 0, 1);
        } else if (piece >= 0) {
            table.discard(piece);
        }
    }

    private static int openShop(Table table, Frame frame) {
        for (int seat = 0; seat < table.seats(); seat++) {
            table.party.savings[seat] += table.goldInTokens(seat);
        }
        int wares = table.settings.shopSize() + Stat.SHOP.of(table, frame, frame.self);
        packUp(table);
        // The sign gives the shop a shuffle of its own.
        table.pieces.build(Deck.TREASURES, -table.party.dungeon, card -> !card.setAside);
        for (int i = 0; i < wares; i++) {
            table.draw(Deck.TREASURES);
        }
        table.won = false;
        table.cause = "";
        frame.remaining = table.figures.party;
        return SHOPPING;
    }

    /** Takes back everything that does not carry over, and turns the rest face up. */
    private static void packUp(Table table) {
        Pieces pieces = table.pieces;
        table.tokens.clear();
        table.party.experience = 0;
        for (long rest = table.figures.living() & ~table.figures.party; rest != 0; rest = Bits.rest(rest)) {
            table.figures.remove(Bits.first(rest));
        }
        for (int piece = 0; piece < table.box.pieces.length; piece++) {
            Card card = pieces.card(piece);
            boolean lasting = card.isPower()
                    || card.kind == CardKind.HERO
                    || card.kind == CardKind.TREASURE
                    || card.kind == CardKind.BOON
                    || card.kind == CardKind.ADVENTURE;
            if (lasting && pieces.inPlay(piece)) {
                pieces.set(piece, Pieces.FLIPPED, false);
            } else if (card.kind != CardKind.CHAMBER) {
                pieces.putAway(piece);
            } else if (pieces.inPlay(piece)) {
                pieces.discard(piece);
            }
        }
        for (int deck = 0; deck < table.box.deckNames.size(); deck++) {
            if (deck != Deck.CHAMBERS) {
                pieces.build(deck, 0, card -> false);
            }
        }
    }

    private static int offerWares(Table table, Frame frame) {
        if (frame.remaining == 0) {
            for (int piece : table.box.deckPieces[Deck.TREASURES]) {
                if (!table.pieces.inPlay(piece)) {
                    table.pieces.putAway(piece);
                }
            }
            table.call(Setup.DUNGEON, frame);
            return DONE;
        }
        frame.self = Bits.first(frame.remaining);
        for (int piece : table.box.deckPieces[Deck.TREASURES]) {
            Card card = table.pieces.card(piece);
            if (table.pieces.zone(piece) == Pieces.DRAWN && card.price <= table.party.savings[frame.self]) {
                table.choice.offerOnce(Code.CARD.of(card.index));
            }
        }
        table.choice.offer(Code.SKIP);
        table.ask(frame, Question.BUY, frame.self);
        return BOUGHT;
    }

    private static int buy(Table table, Frame frame) {
        if (frame.chosen() < 0) {
            frame.next();
        } else {
            Card card = table.box.cards[frame.chosen()];
            table.party.savings[frame.self] -= card.price;
            table.journal.gold(frame.self, -card.price);
            table.count(Tally.TREASURES, 1);
            table.gain(table.pieces.find(card, Pieces.DRAWN), frame.self);
        }
        return SHOPPING;
    }

    /** Returns how near the whole game is to being won, from 0 to 1. */
    public static double progress(Table table) {
        if (table.isOver() && table.won) {
            return 1;
        }
        double dungeon = table.turn.phase == Phase.SHOP ? 0 : Goals.progress(table);
        int dungeons =
                table.box.adventure.campaign() ? table.box.adventure.chambers().size() : 1;
        return Math.min(1, (table.counted(Tally.DUNGEONS_WON) + dungeon) / Math.max(1, dungeons));
    }
}
