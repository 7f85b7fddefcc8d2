package io.dungeonsim.cli.command;

import io.dungeonsim.app.listing.Listing;
import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.Subcommand;
import picocli.CommandLine.Mixin;

/** The base of the commands that print one {@link Listing} in the format that the user chose. */
abstract class ListingCommand extends Subcommand {
    @Mixin
    private FormatOption format = new FormatOption();

    final boolean printsText() {
        return format.get() == Format.TEXT;
    }

    final void print(Listing listing) {
        switch (format.get()) {
            case TEXT -> listing.printText(out());
            case JSON -> listing.printJson(out());
            case CSV -> listing.printCsv(out());
        }
    }
}
