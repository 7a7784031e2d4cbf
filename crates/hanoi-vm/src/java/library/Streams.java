@Open interface Serializable {}
@Open interface Closeable extends AutoCloseable { void close() throws IOException; }

// Natives know its fields by their places.
private abstract class Sink implements Closeable {
    private static final int CONSOLE = 1, PRINTER = 2, CHARS = 3, ENCODER = 4, BYTES = 5;
    private int kind;
    private Sink next;
    private StringBuilder buffer = new StringBuilder();
    private int capacity, used;
    private boolean isClosed, flushesLines;
    private int depth;
    private void lead(int kind, Sink next, int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        if ((depth = next.depth + 1) > 16) Native.refuse("new " + getClass().getSimpleName());
        this.kind = kind;
        this.next = next;
        this.capacity = capacity;
    }
    private final native void drain();
    private final native void printFormatted(String pattern, Object[] values);
    final native void flush() throws IOException;
    void close() throws IOException {
        if (isClosed) return;
        drain();
        isClosed = true;
        if (next != null) next.close();
    }
}

abstract class OutputStream extends Sink {}
final class BufferedOutputStream extends OutputStream {
    BufferedOutputStream(OutputStream next) { this(next, 8192); }
    BufferedOutputStream(OutputStream next, int size) { lead(BYTES, next, size); }
}

final class PrintStream extends OutputStream {
    private PrintStream(int kind) { this.kind = kind; }
    PrintStream(OutputStream next) { lead(PRINTER, next, 1); }
    native void print(Printable it);
    native void println(Printable it);
    native void println();
    native PrintStream append(Printable it);
    void print(char[] letters) { print(new String(letters)); }
    void println(char[] letters) { println(new String(letters)); }
    PrintStream printf(String pattern, Object... values) { printFormatted(pattern, String.formattable(values)); return this; }
    PrintStream printf(Locale locale, String pattern, Object... values) { return printf(pattern, values); }
    PrintStream format(String pattern, Object... values) { return printf(pattern, values); }
    native void flush();
    void close() { super.close(); }
}

abstract class Writer extends Sink {
    final native void write(String text) throws IOException;
    final native Writer append(Printable it) throws IOException;
    void write(int letter) throws IOException { write("" + (char) letter); }
    void write(char[] letters) throws IOException { write(new String(letters)); }
    void write(char[] letters, int from, int count) throws IOException { write(new String(letters, from, count)); }
    void write(String text, int from, int count) throws IOException { write(text.substring(from, from + count)); }
}

final class OutputStreamWriter extends Writer {
    OutputStreamWriter(OutputStream next) { lead(ENCODER, next, 8192); }
}

final class BufferedWriter extends Writer {
    BufferedWriter(Writer next) { this(next, 8192); }
    BufferedWriter(Writer next, int size) { lead(CHARS, next, size); }
    void newLine() throws IOException { write("\n"); }
}

final class PrintWriter extends Writer {
    PrintWriter(Writer next) { this(next, false); }
    PrintWriter(Writer next, boolean flushes) { lead(PRINTER, next, 1); flushesLines = flushes; }
    PrintWriter(OutputStream next) { this(next, false); }
    PrintWriter(OutputStream next, boolean flushes) { this(new BufferedWriter(new OutputStreamWriter(next)), flushes); }
    native void print(Printable it);
    native void println(Printable it);
    native void println();
    native PrintWriter append(Printable it);
    native void write(String text);
    void write(int letter) { super.write(letter); }
    void write(char[] letters) { super.write(letters); }
    void print(char[] letters) { write(letters); }
    void println(char[] letters) { println(new String(letters)); }
    PrintWriter printf(String pattern, Object... values) { printFormatted(pattern, String.formattable(values)); return this; }
    PrintWriter format(String pattern, Object... values) { return printf(pattern, values); }
    native void flush();
    void close() { super.close(); }
}

// There is only standard input. It comes a line at a time, as from a terminal.
class InputStream implements Closeable {
    private static boolean isClosed;
    private InputStream() {}
    private static native String nextLine();
    private static native int nextByte();
    private static void checkOpen() { if (isClosed) throw new IOException("Stream closed"); }
    int read() throws IOException { checkOpen(); return nextByte(); }
    int read(byte[] bytes) throws IOException { return read(bytes, 0, bytes.length); }
    int read(byte[] bytes, int from, int most) throws IOException {
        int count = 0;
        for (int it; count < most && (it = read()) >= 0; ) bytes[from + count++] = (byte) it;
        return count == 0 && most > 0 ? -1 : count;
    }
    void close() throws IOException { isClosed = true; }
}

final class BufferedInputStream extends InputStream {
    BufferedInputStream(InputStream source) {}
    BufferedInputStream(InputStream source, int size) {}
}

abstract class Reader implements Closeable {
    private String line = "";
    private int at;
    private String fetch() { InputStream.checkOpen(); return InputStream.nextLine(); }
    // What is left of the line, with its end.
    private String rest() {
        String rest = at < line.length() ? line.substring(at) : fetch();
        at = line.length();
        return rest;
    }
    int read() throws IOException {
        if (at == line.length()) {
            String next = fetch();
            if (next == null) return -1;
            line = next;
            at = 0;
        }
        return line.charAt(at++);
    }
    void close() throws IOException { InputStream.isClosed = true; }
}

final class InputStreamReader extends Reader {
    InputStreamReader(InputStream source) {}
}

final class BufferedReader extends Reader {
    private Reader source;
    BufferedReader(Reader source) { this.source = source; }
    BufferedReader(Reader source, int size) { this.source = source; }
    private String fetch() { return source.rest(); }
    private static String chomped(String line) {
        int end = line.length() - (line.endsWith("\n") ? 1 : 0);
        return line.part(0, end - (line.startsWith("\r", end - 1) ? 1 : 0));
    }
    String readLine() throws IOException {
        String rest = rest();
        return rest == null ? null : chomped(rest);
    }
    Stream<String> lines() { return Stream.generate(this::readLine).takeWhile(it -> it != null); }
}

class IOException extends Exception {
    IOException() {}
    IOException(String message) { super(message); }
    IOException(Throwable cause) { super(cause); }
    IOException(String message, Throwable cause) { super(message, cause); }
}
class FileNotFoundException extends IOException {
    FileNotFoundException() {}
    FileNotFoundException(String message) { super(message); }
}
class UncheckedIOException extends RuntimeException { UncheckedIOException(IOException cause) { super(cause); } }
