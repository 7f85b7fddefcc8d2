package io.dungeonsim.ashardalon.internal.adventure;

import io.dungeonsim.ashardalon.AshardalonEvent;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Adventure;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import org.jspecify.annotations.Nullable;

/** What follows a dungeon: the end of the game or, in a campaign, boons, the shop and the next dungeon. */
public enum Campaign implements Effect {
    AFTER_DUNGEON;

    private static final int REWARDED = 1;
    private static final int SHOPPING = 2;
    private static final int BOUGHT = 3;

    @Override
    public int run(Position position, Frame frame) {
        return switch (frame.step) {
            case 0 -> endDungeon(position, frame);
            case REWARDED -> openShop(position, frame);
            case SHOPPING -> offerItems(position, frame);
            default -> buy(position, frame);
        };
    }

    private static int endDungeon(Position position, Frame frame) {
        Adventure adventure = position.rules.adventure;
        boolean inShop = position.turn.phase() == Phase.SHOP;
        if (!inShop) {
            position.party.leaveDungeon();
        }
        // A card that ends the game between dungeons ends the campaign.
        if (inShop || !adventure.campaign() || position.party.dungeonsLost() > adventure.lossesAllowed()) {
            return finish(position);
        }
        Card last = adventure.finalChamber();
        boolean atLast = last != null && position.pieces.find(last, Pieces.PLAY) >= 0;
        if (!position.won()) {
            dropChamber(position, last, atLast);
        }
        if ((position.won() && atLast) || position.pieces.deck(Decks.CHAMBERS).size() == 0) {
            return finish(position);
        }
        position.enter(Phase.SHOP);
        frame.self = position.turn.active();
        if (position.won()) {
            Trigger.DUNGEON_WON.fire(position, frame, frame.self, -1);
        }
        return REWARDED;
    }

    private static int finish(Position position) {
        position.enter(Phase.OVER);
        if (position.events.wantsDetail()) {
            position.events.send(new AshardalonEvent.GameEnded(position.won(), position.cause()));
        }
        return DONE;
    }

    // The chamber of a lost dungeon is dropped even if it was never found, but the final one must be faced again.
    private static void dropChamber(Position position, @Nullable Card last, boolean atLast) {
        int piece = position.party.chamberCard() >= 0 ? position.party.chamberCard() : position.draw(Decks.CHAMBERS);
        if (piece >= 0 && (atLast || position.pieces.card(piece).equals(last))) {
            position.pieces.insert(piece, 0, 1);
        } else if (piece >= 0) {
            position.discard(piece);
        }
    }

    private static int openShop(Position position, Frame frame) {
        int items = position.settings.shopSize() + Stat.SHOP.of(position, frame, frame.self);
        if (position.events.wantsDetail()) {
            BetweenDungeonEvents.beforeShop(position);
        }
        position.party.enterShop();
        putAwayDungeon(position);
        // A negative dungeon number gives the shop a shuffle that no dungeon has.
        position.pieces.build(Decks.TREASURES, -position.party.dungeon(), card -> !card.setAside());
        for (int i = 0; i < items; i++) {
            position.draw(Decks.TREASURES);
        }
        position.clearResult();
        frame.remaining = position.figures.party();
        return SHOPPING;
    }

    static boolean carriesOver(Card card) {
        return card.isPower()
                || card.kind() == CardKind.HERO
                || card.kind() == CardKind.TREASURE
                || card.kind() == CardKind.BOON
                || card.kind() == CardKind.ADVENTURE;
    }

    /** Takes back everything that does not carry over, and turns the rest face up. */
    private static void putAwayDungeon(Position position) {
        Pieces pieces = position.pieces;
        position.tokens.clear();

        for (long rest = position.figures.living() & ~position.figures.party(); rest != 0; rest = Bits.rest(rest)) {
            position.figures.remove(Bits.first(rest));
        }
        for (int piece = 0; piece < position.rules.pieces.length; piece++) {
            Card card = pieces.card(piece);
            if (carriesOver(card) && pieces.inPlay(piece)) {
                pieces.set(piece, Pieces.FLIPPED, false);
            } else if (card.kind() != CardKind.CHAMBER) {
                pieces.putAway(piece);
            } else if (pieces.inPlay(piece)) {
                pieces.discard(piece);
            }
        }
        for (int deck = 0; deck < position.rules.deckNames.size(); deck++) {
            if (deck != Decks.CHAMBERS) {
                pieces.build(deck, 0, card -> false);
            }
        }
    }

    private static int offerItems(Position position, Frame frame) {
        if (frame.remaining == 0) {
            for (int piece : position.rules.deckPieces[Decks.TREASURES]) {
                if (!position.pieces.inPlay(piece)) {
                    position.pieces.putAway(piece);
                }
            }
            position.call(Setup.DUNGEON, frame);
            return DONE;
        }
        frame.self = Bits.first(frame.remaining);
        for (int piece : position.rules.deckPieces[Decks.TREASURES]) {
            Card card = position.pieces.card(piece);
            if (position.pieces.zone(piece) == Pieces.DRAWN && card.price() <= position.party.savings(frame.self)) {
                position.choice.offerOnce(MoveCode.CARD.of(card.index()));
            }
        }
        position.choice.offer(MoveCode.SKIP);
        position.ask(frame, Question.BUY, frame.self);
        return BOUGHT;
    }

    private static int buy(Position position, Frame frame) {
        if (frame.chosen() < 0) {
            frame.next();
        } else {
            Card card = position.rules.cards[frame.chosen()];
            position.party.spendGold(frame.self, card.price());
            position.count(GameMetric.TREASURES, 1);
            position.gain(position.pieces.find(card, Pieces.DRAWN), frame.self);
        }
        return SHOPPING;
    }

    /** Returns how near the whole game is to being won, from 0 to 1. */
    public static double progress(Position position) {
        if (position.isOver() && position.won()) {
            return 1;
        }
        double dungeon = position.turn.phase() == Phase.SHOP ? 0 : Goals.progress(position);
        int dungeons = position.rules.adventure.campaign()
                ? position.rules.adventure.chambers().size()
                : 1;
        return Math.min(1, (position.counted(GameMetric.DUNGEONS_WON) + dungeon) / Math.max(1, dungeons));
    }
}
