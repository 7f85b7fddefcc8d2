package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Arrays;

/** Shops between a campaign's dungeons, by valuing the start of the next dungeon after each set of purchases. */
final class Shopper {
    private static final int MOST_PURCHASES = 3;

    private final NetworkValue value;
    private final Position[] baskets = new Position[MOST_PURCHASES];
    private final Position dungeon;

    Shopper(CompiledRules rules, NetworkValue value) {
        this.value = value;
        Arrays.setAll(baskets, purchases -> new Position(rules));
        dungeon = new Position(rules);
    }

    /** Returns the best answer to a sample's pending question of what to buy. */
    int choose(Position sample) {
        int best = MoveCode.SKIP;
        float most = leave(sample, sample.choice.seat());
        for (int i = 0; i < sample.choice.size(); i++) {
            int code = sample.choice.option(i);
            float worth = code == MoveCode.SKIP ? most : buy(sample, code, 0);
            best = worth > most ? code : best;
            most = Math.max(most, worth);
        }
        return best;
    }

    private float buy(Position shop, int code, int purchases) {
        int seat = shop.choice.seat();
        Position basket = baskets[purchases];
        basket.copyFrom(shop);
        basket.answer(code);
        float most = leave(basket, seat);
        for (int i = 0; i < basket.choice.size() && purchases + 1 < MOST_PURCHASES && isShopping(basket, seat); i++) {
            int another = basket.choice.option(i);
            most = another == MoveCode.SKIP ? most : Math.max(most, buy(basket, another, purchases + 1));
        }
        return most;
    }

    /** Returns the value if a hero buys no more, and those after them shop by the usual points. */
    private float leave(Position shop, int seat) {
        dungeon.copyFrom(shop);
        if (isShopping(dungeon, seat)) {
            dungeon.answer(MoveCode.SKIP);
        }
        return value.nextDungeon(dungeon);
    }

    private static boolean isShopping(Position position, int seat) {
        return position.choice.isPending()
                && position.choice.question() == Question.BUY
                && position.choice.seat() == seat;
    }
}
