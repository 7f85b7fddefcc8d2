package example.delve;

import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Lettering;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Sketch;
import java.util.List;

public final class DelveIllustrator implements Illustrator<DelveState.View> {
    private static final Lettering LABEL = Lettering.of(15, 0xffffff);

    @Override
    public String gameId() {
        return "delve";
    }

    @Override
    public Class<DelveState.View> viewType() {
        return DelveState.View.class;
    }

    @Override
    public List<Picture> draw(DelveState.View view) {
        String deck = "Gems: " + view.gems() + ", traps: " + view.traps() + ", camps: " + view.camps();
        Sketch board = new Sketch()
                .text(10, 25, deck, LABEL)
                .place(10, 60, gems("Carried", view.carried(), Paint.line(0x45d6e6, 2)))
                .place(10, 120, gems("Banked", view.banked(), Paint.fill(0xf5c451)));
        return List.of(board.toPicture(deck + ", banked: " + view.banked(), 400, 170));
    }

    private static Sketch gems(String name, int count, Paint paint) {
        Sketch row = new Sketch().text(0, 0, name + ": " + count, LABEL);
        for (int i = 0; i < Math.min(count, 16); i++) {
            row.disc(10 + 24 * i, 22, 9, paint);
        }
        return row;
    }
}
