package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.effect.Script;
import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.internal.Backports;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedView;
import io.dungeonsim.scoundrel.internal.solver.ScriptedSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Scoundrel under rules that change cards. */
public final class ScriptedGame extends ScoundrelGame {
    private final ScoundrelRules typed;
    private final ScriptedRules compiled;

    public ScriptedGame(
            GameType<ScoundrelMove, ScoundrelView, ScoundrelEvent> type, ScoundrelRules rules, ScriptedRules compiled) {
        super(type, rules);
        typed = rules;
        this.compiled = compiled;
    }

    @Override
    CardFace face(Card card) {
        return compiled.face(card);
    }

    @Override
    String nameOf(String id) {
        return houseRule(id).map(Script::name).orElseGet(() -> super.nameOf(id));
    }

    @Override
    public ScriptedState newState() {
        return new ScriptedState(compiled);
    }

    @Override
    public Preview preview(ScoundrelView view, ScoundrelMove move) {
        return view instanceof ScriptedView scripted
                ? scripted.previews().getOrDefault(move.toString(), Preview.NONE)
                : Preview.NONE;
    }

    @Override
    public ScriptedSearch newSearch() {
        return new ScriptedSearch(compiled);
    }

    @Override
    public boolean hidesAnything() {
        return super.hidesAnything() || compiled.usage.chance();
    }

    @Override
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>(super.parts());
        parts.addAll(compiled.program.houseRuleParts());
        return List.copyOf(parts);
    }

    @Override
    public Optional<String> describePart(String id) {
        return Backports.firstPresent(houseRule(id).map(Script::name), () -> super.describePart(id));
    }

    @Override
    public List<CardInfo> allCards() {
        Stream<CardInfo> cards = Stream.concat(deck().stream(), compiled.madeCards().stream())
                .distinct()
                .map(card -> CardParts.info(face(card)));
        Stream<CardInfo> houseRules = compiled.program.houseRules().stream()
                .map(rule -> new CardInfo(rule.id(), "house-rule", rule.name(), rule.text(), Map.of()));
        return Stream.concat(cards, houseRules).collect(toUnmodifiableList());
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(RuleWarnings.of(typed, !compiled.makesCards()));
        warnings.addAll(WrittenWarnings.of(compiled, deck()));
        return List.copyOf(warnings);
    }

    private Optional<Script> houseRule(String id) {
        return compiled.program.houseRules().stream()
                .filter(rule -> rule.id().equals(id))
                .findFirst();
    }
}
