public class Main {
    static void fill(int[] all, int i) {
        all[i] = i; //! Index: all[i] | 3 | 3 @ fill fill fill fill
        fill(all, i + 1);
    }
    public static void main(String[] args) {
        fill(new int[3], 0);
    }
}
////
public class Main {
    static char last(String text) {
        return text.charAt(text.length()); //! Thrown: text.charAt(text.length()) | StringIndexOutOfBoundsException | String index out of range: 3 @ last
    }
    public static void main(String[] args) {
        last("abc");
    }
}
////
import java.util.*;
public class Main {
    public static void main(String[] args) {
        new ArrayList<Integer>().get(0); //! Thrown: new ArrayList<Integer>().get(0) | IndexOutOfBoundsException | Index 0 out of bounds for length 0
    }
}
////
public class Main {
    Main next;
    static int length(Main at) {
        return 1 + length(at.next); //! Null @ length length
    }
    public static void main(String[] args) {
        length(new Main());
    }
}
////
import java.util.*;
public class Main {
    public static void main(String[] args) {
        Map<Integer, Integer> known = new HashMap<>();
        int n = known.get(1); //! Null
    }
}
////
public class Main {
    static int share(int n) {
        return 6 / n + share(n - 1); //! DivideByZero: 6 / n @ share share
    }
    public static void main(String[] args) {
        share(1);
    }
}
////
public class Main {
    static void check(int n) {
        if (n == 0) throw new IllegalArgumentException("none"); //! Thrown @ check check
        check(n - 1);
    }
    public static void main(String[] args) {
        check(1);
    }
}
////
public class Main {
    public static void main(String[] args) {
        Integer.parseInt("three"); //! Thrown
    }
}
////
public class Main {
    public static void main(String[] args) {
        System.out.printf("%d", Math.pow(2, 3)); //! Thrown: System.out.printf("%d", Math.pow(2, 3)) | IllegalFormatConversionException | d != java.lang.Double
    }
}
////
import java.util.*;
public class Main {
    public static void main(String[] args) {
        new Stack<Integer>().pop(); //! Thrown: new Stack<Integer>().pop() | EmptyStackException
    }
}
////
import java.util.*;
public class Main {
    public static void main(String[] args) {
        new Scanner(System.in).nextInt(); //! EndOfInput
    }
}
