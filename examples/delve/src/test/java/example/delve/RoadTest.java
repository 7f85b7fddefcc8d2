package example.delve;

import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import org.junit.jupiter.api.Test;

class RoadTest {
    @Test
    void theRoadKeepsTheContractWithQuestionsAndChanceInsideOtherEffects() {
        var road = new Road();
        Rules rules = road.schema().defaults().withChanges(Node.parse("""
                counters: {bandages: 2}
                cards:
                  fork: {effect: {choose: {ford: {chance: {one-in: 2, success: {damage: 3}}}, bridge: {damage: 1}}}}
                house-rules:
                  first-aid:
                    triggers:
                      - {on: hurt, if: bandages, optional: true, do: {add: {bandages: -1, hp: amount}}}
                """, "road.yaml"));
        Conformance.of(road.compile(rules)).verify();
    }
}
