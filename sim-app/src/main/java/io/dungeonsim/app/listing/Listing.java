package io.dungeonsim.app.listing;

import java.io.PrintWriter;

/** An answer that can be printed in each of the three formats. */
public interface Listing {
    void printText(PrintWriter out);

    void printJson(PrintWriter out);

    void printCsv(PrintWriter out);
}
