package io.dungeonsim.web.teavm;

import io.dungeonsim.web.jdk.RecordComponents;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Map;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Makes each of the project's records implement {@link RecordComponents}, so that no list of them is kept. */
final class RecordAccessors implements ClassHolderTransformer {
    private static final MethodReference PUT =
            new MethodReference(Map.class, "put", Object.class, Object.class, Object.class);

    private final ClassLoader loader;

    RecordAccessors(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("io.dungeonsim.") || !"java.lang.Record".equals(type.getParent())) {
            return;
        }
        Class<?> record = load(type.getName());
        type.getInterfaces().add(RecordComponents.class.getName());

        boolean oneOfSeveral = Arrays.stream(record.getInterfaces())
                .anyMatch(parent -> parent.isSealed() && parent.getPermittedSubclasses().length > 1);
        addMethod(type, context, "isOneOfSeveralCases", ValueType.BOOLEAN)
                .constant(oneOfSeveral ? 1 : 0)
                .returnValue();

        ProgramEmitter code = addMethod(type, context, "putComponents", ValueType.parse(Map.class), ValueType.VOID);
        for (RecordComponent component : record.getRecordComponents()) {
            ValueEmitter value = code.var(0, type)
                    .invokeVirtual(new MethodReference(
                            type.getName(), component.getName(), ValueType.parse(component.getType())));
            ValueEmitter boxed = component.getType().isPrimitive() ? value.box() : value;
            code.var(1, Map.class)
                    .invokeVirtual(
                            PUT,
                            code.var(code.constant(component.getName()).getVariable(), Object.class),
                            code.var(boxed.getVariable(), Object.class));
        }
        code.exit();
    }

    private static ProgramEmitter addMethod(
            ClassHolder type, ClassHolderTransformerContext context, String name, ValueType... signature) {
        MethodHolder method = new MethodHolder(name, signature);
        method.setLevel(AccessLevel.PUBLIC);
        type.addMethod(method);
        return ProgramEmitter.create(method, context.getHierarchy());
    }

    private Class<?> load(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException("cannot load the record " + name, missing);
        }
    }
}
