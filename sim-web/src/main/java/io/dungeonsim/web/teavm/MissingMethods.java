package io.dungeonsim.web.teavm;

import io.dungeonsim.web.jdk.Methods;
import io.dungeonsim.web.jdk.RecordComponents;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Sends each call of a method that TeaVM lacks to its stand-in, and mends one name in TeaVM's regular expressions. */
final class MissingMethods implements ClassHolderTransformer {
    private static final String RECORD_REFLECTION = "io.dungeonsim.json.RecordReflection";
    private static final String CHARACTER_CLASSES = "AbstractCharClass$PredefinedCharacterClasses";

    private final Map<MethodReference, MethodReference> standIns = new HashMap<>();

    MissingMethods() {
        for (Method method : Methods.class.getDeclaredMethods()) {
            if (!method.isSynthetic()) {
                ValueType[] signature = signature(method);
                standIns.put(
                        new MethodReference(
                                method.getParameterTypes()[0].getName(),
                                method.getName(),
                                Arrays.copyOfRange(signature, 1, signature.length)),
                        new MethodReference(Methods.class.getName(), method.getName(), signature));
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        boolean namesCharacterClasses = type.getName().endsWith(CHARACTER_CLASSES);
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() == null) {
                continue;
            }
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call) {
                        redirect(call);
                    } else if (namesCharacterClasses
                            && instruction instanceof StringConstantInstruction name
                            && name.getConstant().equals("N")) {
                        // TeaVM 0.16 looks \p{N} up as IsN, but lists it as N.
                        name.setConstant("IsN");
                    }
                }
            }
        }
    }

    private void redirect(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        if (called.getClassName().equals(RECORD_REFLECTION)) {
            call.setMethod(new MethodReference(RecordComponents.class.getName(), called.getDescriptor()));
        } else if (standIns.containsKey(called)) {
            List<Variable> arguments = new ArrayList<>(call.getArguments());
            arguments.add(0, call.getInstance());
            call.setMethod(standIns.get(called));
            call.setType(InvocationType.SPECIAL);
            call.setInstance(null);
            call.setArguments(arguments.toArray(new Variable[0]));
        }
    }

    private static ValueType[] signature(Method method) {
        List<Class<?>> types = new ArrayList<>(List.of(method.getParameterTypes()));
        types.add(method.getReturnType());
        return types.stream().map(ValueType::parse).toArray(ValueType[]::new);
    }
}
