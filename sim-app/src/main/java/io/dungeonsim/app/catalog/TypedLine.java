package io.dungeonsim.app.catalog;

import java.util.List;

/**
 * The command line that asked for an answer, so that a report can print it again.
 *
 * @param program how the user called this program
 * @param arguments the words that followed, from the command's name on
 * @param catalog the games and strategies that those words could name
 */
public record TypedLine(String program, List<String> arguments, Catalog catalog) {}
