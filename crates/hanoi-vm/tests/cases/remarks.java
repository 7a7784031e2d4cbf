import java.io.*;
public class Main {
    public static void main(String[] args) throws IOException {
        int from = 1, to = 3;
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        System.out.println(from + ' ' + to); //! AddedSpace: from + ' '
        out.write("lost"); //! - Unflushed
    }
}
////
import java.io.*;
public class Main {
    public static void main(String[] args) throws IOException {
        int from = 1, to = 3;
        PrintWriter out = new PrintWriter(System.out);
        out.println("" + from + ' ' + to);
        out.println((char) (from + 'A'));
        out.close();
    }
}
