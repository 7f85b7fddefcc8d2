package io.dungeonsim.rules;

import io.dungeonsim.input.Node;
import java.util.function.Supplier;

/** A named set of changes that comes with a game. The changes are read only when they are used. */
record Preset(String description, Supplier<Node> changes) {}
