@Open class Object {
    boolean equals(Object other) { return this == other; }
    int hashCode() {
        if (!Native.isHashing) Native.refuseAddress();
        Native.hasUsedIdentity = true;
        return Native.identity(this);
    }
    String toString() { Native.refuseAddress(); return null; }
    // The compiler gives each class a body of its own.
    Class<?> getClass() { return null; }
}

private final class Native {
    // An object's address may serve inside a hash table, whose order is then unknown.
    static boolean isHashing, hasUsedIdentity;
    static native void refuse(String name);
    static native void refuseAddress();
    static native void refuseOrder(String container);
    static native void endOfInput(String message);
    static native int identity(Object it);
    static native long seed();
    static void need(Object it) { if (it == null) identity(it); }
}

// Its object is the literal that toString gives.
final class Class<T> {
    String toString() { return (String) (Object) this; }
    String getName() { return toString().substring(toString().indexOf(' ') + 1); }
    String getSimpleName() {
        String name = getName();
        int at = Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1;
        while (at < name.length() && name.charAt(at) <= '9') at++;
        return name.substring(at);
    }
}

@Open interface Comparable<T> { int compareTo(T other); }
@Open interface Runnable { void run(); }
@Open interface AutoCloseable { void close() throws Exception; }
@Open interface Cloneable {}
@Open interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<T> action) { for (T it : this) action.accept(it); }
}

abstract class Record {}
@First abstract class Enum<E> implements Comparable<E> {
    private String name;
    private int ordinal;
    String name() { return name; }
    int ordinal() { return ordinal; }
    String toString() { return name; }
    int compareTo(E other) { return ordinal - ((Enum) other).ordinal; }
    private static <E extends Enum> E find(E[] all, String name, Class<?> type) {
        for (E it : all) if (name.equals(it.name)) return it;
        throw new IllegalArgumentException("No enum constant " + type.getName().replace('$', '.') + "." + name);
    }
}

final class System {
    static final PrintStream out = new PrintStream(Sink.CONSOLE), err = new PrintStream(0);
    static final InputStream in = new InputStream();
    static native long nanoTime();
    static long currentTimeMillis() { return 1700000000000L + Native.seed() + nanoTime() / 1000000; }
    static native void exit(int status);
    static void gc() {}
    static String lineSeparator() { return "\n"; }
    static void arraycopy(Object from, int start, Object to, int at, int count) {
        if (!Arrays.isArray(from) || !Arrays.isArray(to)) Native.refuse("ArrayStoreException");
        if (start < 0 || at < 0 || count < 0 || count > Arrays.lengthOf(from) - start || count > Arrays.lengthOf(to) - at) {
            ArrayIndexOutOfBoundsException problem = new ArrayIndexOutOfBoundsException("arraycopy");
            problem.isVague = true;
            throw problem;
        }
        Arrays.move(from, start, to, at, count);
    }
}

final class Thread {
    private Thread() {}
    static Thread currentThread() { return new Thread(); }
    // It usually stands in the catch around a sleep, which is never run.
    void interrupt() { Native.refuse("Thread.interrupt"); }
    static void sleep(long milliseconds) throws InterruptedException {}
}

@Fields class Throwable {
    @Shown private String message;
    private Throwable cause;
    // Java's own message would name variables and modules, which are not known here.
    private boolean isMade, isVague;
    Throwable() { this(null, null); }
    Throwable(String message) { this(message, null); }
    Throwable(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
    Throwable(String message, Throwable cause) { this.message = message; this.cause = cause; isMade = true; }
    String getMessage() {
        if (isVague || !isMade && (this instanceof NullPointerException || this instanceof ClassCastException || this instanceof ArrayStoreException)) {
            Native.refuse(getClass().getSimpleName() + ".getMessage");
        }
        return message;
    }
    String getLocalizedMessage() { return getMessage(); }
    Throwable getCause() { return cause; }
    Throwable initCause(Throwable cause) { this.cause = cause; return this; }
    void printStackTrace() {}
    String toString() {
        String text = getLocalizedMessage();
        return getClass().getName() + (text == null ? "" : ": " + text);
    }
}

class Exception extends Throwable {
    Exception() {}
    Exception(String message) { super(message); }
    Exception(Throwable cause) { super(cause); }
    Exception(String message, Throwable cause) { super(message, cause); }
}
class Error extends Throwable {
    Error() {}
    Error(String message) { super(message); }
    Error(Throwable cause) { super(cause); }
    Error(String message, Throwable cause) { super(message, cause); }
}
class RuntimeException extends Exception {
    RuntimeException() {}
    RuntimeException(String message) { super(message); }
    RuntimeException(Throwable cause) { super(cause); }
    RuntimeException(String message, Throwable cause) { super(message, cause); }
}
class IllegalArgumentException extends RuntimeException {
    IllegalArgumentException() {}
    IllegalArgumentException(String message) { super(message); }
    IllegalArgumentException(Throwable cause) { super(cause); }
    IllegalArgumentException(String message, Throwable cause) { super(message, cause); }
}
class IllegalStateException extends RuntimeException {
    IllegalStateException() {}
    IllegalStateException(String message) { super(message); }
    IllegalStateException(Throwable cause) { super(cause); }
    IllegalStateException(String message, Throwable cause) { super(message, cause); }
}
class UnsupportedOperationException extends RuntimeException {
    UnsupportedOperationException() {}
    UnsupportedOperationException(String message) { super(message); }
    UnsupportedOperationException(Throwable cause) { super(cause); }
    UnsupportedOperationException(String message, Throwable cause) { super(message, cause); }
}
class ArithmeticException extends RuntimeException {
    ArithmeticException() {}
    ArithmeticException(String message) { super(message); }
}
class ArrayStoreException extends RuntimeException {}
class ClassCastException extends RuntimeException {
    ClassCastException() {}
    ClassCastException(String message) { super(message); }
}
class NullPointerException extends RuntimeException {
    NullPointerException() {}
    NullPointerException(String message) { super(message); }
}
class NegativeArraySizeException extends RuntimeException {
    NegativeArraySizeException() {}
    NegativeArraySizeException(String message) { super(message); }
}
class IndexOutOfBoundsException extends RuntimeException {
    IndexOutOfBoundsException() {}
    IndexOutOfBoundsException(String message) { super(message); }
}
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
    ArrayIndexOutOfBoundsException() {}
    ArrayIndexOutOfBoundsException(String message) { super(message); }
}
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
    StringIndexOutOfBoundsException() {}
    StringIndexOutOfBoundsException(String message) { super(message); }
}
class NumberFormatException extends IllegalArgumentException {
    NumberFormatException() {}
    NumberFormatException(String message) { super(message); }
}
class InterruptedException extends Exception {
    InterruptedException() {}
    InterruptedException(String message) { super(message); }
}
class CloneNotSupportedException extends Exception {
    CloneNotSupportedException() {}
    CloneNotSupportedException(String message) { super(message); }
}
class StackOverflowError extends Error {
    StackOverflowError() {}
    StackOverflowError(String message) { super(message); }
}
class OutOfMemoryError extends Error {
    OutOfMemoryError() {}
    OutOfMemoryError(String message) { super(message); }
}
class AssertionError extends Error {
    AssertionError() {}
    AssertionError(String message) { super(message); }
}
